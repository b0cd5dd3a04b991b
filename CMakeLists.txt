cmake_minimum_required(VERSION 3.22)
project(beamref VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Referee and tournament runner for the Beam and Target bot game")

option(BEAMREF_TESTS "Build the tests and the benchmark" OFF)
option(BEAMREF_ALL_TESTS "Let ctest also run the tests that need outside data and other languages" OFF)
option(BEAMREF_WERROR "Treat warnings as errors" OFF)
option(BEAMREF_CHECK_ODR "Fail the build if the referee breaks the one-definition rule (g++ only)" OFF)
# Most of a file's compile time goes on templates that its neighbours need too.
option(CMAKE_UNITY_BUILD "Compile the sources of each folder as one" ON)
set(BEAMREF_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -Wno-missing-braces
                    $<$<BOOL:${BEAMREF_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC bug 105329: false alarms inside std::string.
  add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds)
endif()

if(BEAMREF_SANITIZE)
  # The vptr check opens a pipe, and so cries wolf in the tests that run out of descriptors.
  add_compile_options(-fsanitize=${BEAMREF_SANITIZE} -fno-sanitize=vptr -fno-sanitize-recover=all -g1 -O1)
  # UBSan's descriptions of its checks would be most of the binary, and loading them most of a test's time.
  add_compile_options(-fsanitize-undefined-trap-on-error)
  add_link_options(-fsanitize=${BEAMREF_SANITIZE})
endif()

include(scripts/libraries.cmake)
add_subdirectory(referee)
add_subdirectory(bots)
include(scripts/package.cmake)
if(BEAMREF_CHECK_ODR)
  include(scripts/one_definition.cmake)
endif()
add_custom_target(product DEPENDS beamref manuals random greedy search)
if(BEAMREF_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
