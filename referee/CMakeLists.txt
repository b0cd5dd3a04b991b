# One library for each folder, made of all its sources. A folder uses only those above it here.
function(add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(game)
add_layer(solver game Threads::Threads)
