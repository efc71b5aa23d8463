set(data ${CMAKE_INSTALL_DATADIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME workbench)

install(TARGETS tactus RUNTIME COMPONENT workbench)
install(FILES tactus.desktop DESTINATION ${data}/applications)
install(FILES tactus.xml DESTINATION ${data}/mime/packages)
install(FILES ../icons/tactus.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${data}/doc/tactus)
install(DIRECTORY ../docs DESTINATION ${data}/doc/tactus)

# The program writes its own manual page, completion and examples.
set(made ${CMAKE_CURRENT_BINARY_DIR})
install(CODE "
  set(run COMMAND_ERROR_IS_FATAL ANY COMMAND \"$<TARGET_FILE:tactus>\")
  execute_process(\${run} manual OUTPUT_FILE \"${made}/tactus.1\")
  execute_process(\${run} completion OUTPUT_FILE \"${made}/tactus.bash\")
  execute_process(\${run} examples --write \"${made}/examples\" OUTPUT_QUIET)
  file(ARCHIVE_CREATE OUTPUT \"${made}/tactus.1.gz\" PATHS \"${made}/tactus.1\"
       FORMAT raw COMPRESSION GZip)")
install(FILES ${made}/tactus.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/tactus.bash DESTINATION ${data}/bash-completion/completions RENAME tactus)
install(DIRECTORY ${made}/examples DESTINATION ${data}/tactus)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tactus)
set(CPACK_PACKAGE_CONTACT "Tactus maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Finds impacts in trajectories, contact spans in motion capture, and delays,
drift and cuts between recordings of one event.")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Tactus workbench /)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins, fonts and FFmpeg are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, qt6-qpa-plugins, fonts-dejavu-core")
foreach(library libavformat libswscale)
  string(REGEX MATCH "^[0-9]+" major ${FFMPEG_${library}_VERSION})
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${library}${major}")
endforeach()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
include(CPack)
