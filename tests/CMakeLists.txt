find_package(Catch2 REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(beamref_tests ${test_sources})
target_include_directories(beamref_tests PRIVATE .)
target_link_libraries(beamref_tests PRIVATE game solver Boost::json fmt::fmt Catch2::Catch2WithMain)
target_compile_definitions(beamref_tests PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
target_compile_options(beamref_tests PRIVATE -O0)
