# The target one_definition fails if two files of the referee define one name differently.
# Only link-time optimisation sees that. To keep it cheap, each object holds GCC's own form of the code beside
# the machine code. Programs link the machine code, and the check merges the rest without compiling it.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  message(FATAL_ERROR "BEAMREF_CHECK_ODR needs g++")
endif()

get_property(parts DIRECTORY referee PROPERTY BUILDSYSTEM_TARGETS)
list(REMOVE_ITEM parts prove_positions)  # a program of its own
foreach(part IN LISTS parts)
  target_compile_options(${part} PRIVATE -flto -ffat-lto-objects)
  target_link_options(${part} PUBLIC -fno-lto)
  list(APPEND objects "$<FILTER:$<TARGET_OBJECTS:${part}>,INCLUDE,\\.o$>")
endforeach()

add_custom_command(OUTPUT one_definition.o DEPENDS ${objects} COMMAND_EXPAND_LISTS VERBATIM
  COMMAND ${CMAKE_CXX_COMPILER} -r -flto -Werror=odr -Werror=lto-type-mismatch ${objects} -o one_definition.o)
add_custom_target(one_definition ALL DEPENDS one_definition.o)
add_dependencies(one_definition ${parts})
