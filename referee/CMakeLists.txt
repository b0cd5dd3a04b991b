# One library for each folder, made of all its sources. A folder uses only those above it here.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(game)
add_layer(solver game Threads::Threads)
add_layer(stats game Boost::headers)
add_layer(support system::fmt Boost::headers Threads::Threads)
add_layer(sandbox support system::seccomp)
add_layer(process sandbox Boost::filesystem $<TARGET_NAME_IF_EXISTS:Boost::process>)
add_layer(log support game Boost::json)
add_layer(entry process log system::archive system::nettle)
add_layer(results log stats)
add_layer(formats results)
add_layer(runner entry formats)
add_layer(puzzles runner)
add_layer(report runner solver)
add_layer(tui report)
add_layer(exam tui)

# A fused multiply-add rounds differently, and `search` must play alike on every machine.
target_compile_options(solver PRIVATE -ffp-contract=off -fno-math-errno)
# Its flattened functions would swallow their neighbours.
set_target_properties(solver PROPERTIES UNITY_BUILD OFF)
target_link_libraries(stats PRIVATE Eigen3::Eigen)

file(GLOB assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/maps/*.txt ${PROJECT_SOURCE_DIR}/bots/starters/*/[bB]ot.* report/web/page/*
  exam/positions.txt)
list(TRANSFORM assets PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE asset_paths)
add_custom_command(OUTPUT embedded.cpp DEPENDS ${asset_paths} ${PROJECT_SOURCE_DIR}/scripts/embed.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${assets}" -DOUTPUT=embedded.cpp
          -P ${PROJECT_SOURCE_DIR}/scripts/embed.cmake)
target_sources(support PRIVATE embedded.cpp)
set_source_files_properties(embedded.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(beamref ${cli_sources})
target_link_libraries(beamref PRIVATE puzzles exam Boost::program_options standalone)
target_compile_definitions(beamref PRIVATE BEAMREF_VERSION="${PROJECT_VERSION}")
set_target_properties(beamref PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS beamref DESTINATION bin)

# Makes exam/positions.txt: see scripts/make-exam.
add_executable(prove_positions EXCLUDE_FROM_ALL ../scripts/exam/prove_positions.cpp)
target_link_libraries(prove_positions PRIVATE exam)

# Most of a file's compile time would go on these.
target_precompile_headers(support PRIVATE <algorithm> <chrono> <deque> <filesystem> <functional> <map> <optional>
                          <span> <sstream> <thread> <vector> <fmt/format.h>)
set(header_sharers sandbox process log entry results formats runner puzzles report tui exam beamref)
foreach(target IN LISTS header_sharers)
  target_precompile_headers(${target} REUSE_FROM support)
endforeach()

# With sanitizers, optimising takes most of the build's time, and only number crunching needs it.
if(BEAMREF_SANITIZE AND NOT BEAMREF_SANITIZE MATCHES fuzzer)
  foreach(target support ${header_sharers})
    target_compile_options(${target} PRIVATE -O0)
  endforeach()
endif()
