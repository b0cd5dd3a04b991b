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

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The beamref authors")
set(CPACK_PACKAGE_DESCRIPTION "Plays scoring sets, regression tests and tournaments between bots.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
