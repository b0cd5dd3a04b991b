find_package(Catch2 REQUIRED)

# Test bots, and the benchmark's floor. Sanitizers would change their memory, their speed and their deaths.
file(GLOB test_bots CONFIGURE_DEPENDS bots/*.cpp ../scripts/bench/*.cpp)
foreach(source IN LISTS test_bots)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
  target_link_options(${name} PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc -Wl,--as-needed)
  target_link_libraries(${name} PRIVATE Threads::Threads)
endforeach()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(beamref_tests ${test_sources})
target_include_directories(beamref_tests PRIVATE .)
target_link_libraries(beamref_tests PRIVATE puzzles exam Catch2::Catch2WithMain)
target_compile_definitions(beamref_tests PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
target_compile_options(beamref_tests PRIVATE -O0)
target_precompile_headers(beamref_tests PRIVATE support/workbench.hpp)
add_dependencies(beamref_tests product)

# A test with a tag such as [.shared] needs more than the set-up installs. One with [alone] needs the cores.
include(Catch)
# Only a test that asserted nothing counts as skipped, so that a skip never hides a failure.
set(skips SKIP_REGULAR_EXPRESSION "SKIPPED:.*assertions:.-.none.-")
catch_discover_tests(beamref_tests TEST_SPEC "~[.]~[alone]" PROPERTIES ${skips})
catch_discover_tests(beamref_tests TEST_SPEC "[alone]" PROPERTIES ${skips} RUN_SERIAL ON)
if(BEAMREF_ALL_TESTS)
  catch_discover_tests(beamref_tests TEST_SPEC "[.]" PROPERTIES ${skips})
endif()

if(BEAMREF_SANITIZE MATCHES fuzzer)
  add_custom_target(fuzzers)
  file(GLOB fuzzers fuzz/*.cpp)
  foreach(source IN LISTS fuzzers)
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE puzzles exam -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
  endforeach()
  target_sources(fuzz_config PRIVATE "$<FILTER:$<TARGET_OBJECTS:beamref>,EXCLUDE,/main.cpp|pch$>")
  target_link_libraries(fuzz_config PRIVATE $<TARGET_PROPERTY:beamref,LINK_LIBRARIES>)
endif()

# The tuner's yardsticks, and a bot with weights.
add_library(tuning_problems STATIC ../scripts/tuning/problem.cpp ../scripts/tuning/played_problem.cpp
            ../scripts/tuning/weighted_player.cpp)
target_include_directories(tuning_problems PUBLIC ../scripts/tuning)
target_link_libraries(tuning_problems PUBLIC solver stats)
add_executable(weighted_bot ../scripts/tuning/weighted_bot.cpp)
target_include_directories(weighted_bot PRIVATE ../bots)
target_link_libraries(weighted_bot PRIVATE tuning_problems bot_loop quick_start)
add_executable(compare_tuners EXCLUDE_FROM_ALL ../scripts/tuning/compare_tuners.cpp)
target_link_libraries(compare_tuners PRIVATE tuning_problems fmt::fmt)
target_link_libraries(beamref_tests PRIVATE tuning_problems)
add_dependencies(beamref_tests weighted_bot)
