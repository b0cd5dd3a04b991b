add_library(bot_loop STATIC bot_loop.cpp)
target_link_libraries(bot_loop PUBLIC game)

foreach(bot random greedy search)
  add_executable(${bot} ${bot}.cpp)
  target_link_libraries(${bot} PRIVATE bot_loop quick_start)
  install(TARGETS ${bot} DESTINATION libexec/beamref)
endforeach()
target_link_libraries(search PRIVATE solver support)

add_executable(train EXCLUDE_FROM_ALL ../scripts/train/train.cpp ../scripts/train/learner.cpp)
target_link_libraries(train PRIVATE solver)
