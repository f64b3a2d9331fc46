# The Debian package. scripts/archive also makes an archive of the same files.
include(GNUInstallDirs)

set(manual ${CMAKE_INSTALL_DATADIR}/doc/driftlab)
set(data ${CMAKE_INSTALL_DATADIR}/driftlab)
install(TARGETS driftlab)
install(FILES ${desktop}/org.driftlab.Driftlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/org.driftlab.Driftlab.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/org.driftlab.Driftlab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/org.driftlab.Driftlab.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/driftlab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME driftlab)
# Debian's tools want an address. This one is in a domain that is reserved never to exist.
set(CPACK_PACKAGE_CONTACT "Driftlab developers <no-reply@driftlab.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
    "It runs a spring, an orbit or a pendulum under several integration methods side\nby side, and has a course of lessons to present or to study alone.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
# Libraries are found from the binary. Those below are loaded at run time, or are data.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libvulkan1, mesa-vulkan-drivers | vulkan-icd, fonts-noto-cjk | fonts-vlgothic")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
