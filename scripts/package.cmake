# What is installed beside the programs, and the .deb and .tar.gz.
add_custom_command(OUTPUT beamref.1 beamref.bash DEPENDS beamref
  COMMAND beamref help --man > beamref.1
  COMMAND beamref help --bash-completion > beamref.bash)
add_custom_target(manuals ALL DEPENDS beamref.1 beamref.bash)

install(PROGRAMS scripts/beamref-slurm DESTINATION bin)
install(FILES ${PROJECT_BINARY_DIR}/beamref.1 DESTINATION share/man/man1)
install(FILES ${PROJECT_BINARY_DIR}/beamref.bash DESTINATION share/bash-completion/completions RENAME beamref)
install(FILES README.md README.ja.md CHANGELOG.md LICENSE DESTINATION share/doc/beamref)
install(DIRECTORY docs DESTINATION share/doc/beamref)
install(DIRECTORY maps DESTINATION share/beamref)
if(is_static)
  # Their code is in the programs, so their terms go with them.
  foreach(package libc6-dev libfmt-dev libseccomp-dev libarchive-dev nettle-dev libeigen3-dev zlib1g-dev libbz2-dev
                  liblzma-dev libzstd-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION share/doc/beamref/licences RENAME ${package} OPTIONAL)
  endforeach()
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG dpkg)
if(DPKG AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()
# The name says whether it runs anywhere, or only where the same shared libraries are.
set(CPACK_SYSTEM_NAME linux-${CMAKE_SYSTEM_PROCESSOR})
if(NOT is_static)
  string(APPEND CPACK_SYSTEM_NAME -shared)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_PACKAGE_CONTACT "The beamref authors")
set(CPACK_PACKAGE_DESCRIPTION "Plays scoring sets, regression tests and tournaments between bots.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
include(CPack)
