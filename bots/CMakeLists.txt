add_library(bot_loop STATIC bot_loop.cpp)
target_link_libraries(bot_loop PUBLIC game)

foreach(bot random greedy search)
  add_executable(${bot} ${bot}.cpp)
  target_link_libraries(${bot} PRIVATE bot_loop quick_start)
  install(TARGETS ${bot} DESTINATION libexec/beamref)
endforeach()
add_library(greedy_move STATIC greedy_move.cpp)
target_include_directories(greedy_move PUBLIC .)
target_link_libraries(greedy_move PUBLIC bot_loop)
target_link_libraries(greedy PRIVATE greedy_move)

# With fmt compiled in: a confined bot could not load a shared one from outside the system's folders.
add_library(thinking_bot STATIC thinking_bot.cpp ../referee/support/quantities.cpp ../referee/support/text.cpp)
target_include_directories(thinking_bot PUBLIC .)
target_link_libraries(thinking_bot PUBLIC bot_loop solver fmt::fmt-header-only Boost::program_options)
target_link_libraries(search PRIVATE thinking_bot)

# Tools for measuring and training `search`, built on request.
add_executable(alpha_beta EXCLUDE_FROM_ALL ../scripts/strength/alpha_beta.cpp)
target_link_libraries(alpha_beta PRIVATE thinking_bot quick_start)
add_executable(train EXCLUDE_FROM_ALL ../scripts/train/train.cpp ../scripts/train/games.cpp ../scripts/train/lessons.cpp
               ../scripts/train/learner.cpp)
target_link_libraries(train PRIVATE solver)
# It runs only where it is built, and is many times faster for this.
set_source_files_properties(../scripts/train/learner.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native;-ffast-math")

# Tools for measuring the tournaments, likewise.
add_executable(careless EXCLUDE_FROM_ALL ../scripts/tournaments/careless.cpp)
target_link_libraries(careless PRIVATE greedy_move quick_start)
foreach(study coverage swiss_study)
  add_executable(${study} EXCLUDE_FROM_ALL ../scripts/tournaments/${study}.cpp)
  target_link_libraries(${study} PRIVATE formats)
endforeach()
add_executable(verdict_simulation EXCLUDE_FROM_ALL ../scripts/bench/verdict_simulation/main.cpp)
target_link_libraries(verdict_simulation PRIVATE formats)
