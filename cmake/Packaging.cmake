# What `cmake --install` installs, and the packages that CPack makes of it, in build/packages.
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_VENDOR "The Driftlab developers")
set(CPACK_STRIP_FILES ON)

# Each of these also names the folders `manual` and `data`.
include(cmake/PackageLinux.cmake)

install(FILES README.md ${desktop}/copyright DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})
# The program has its own copies; these are for teachers to start from.
install(DIRECTORY lessons DESTINATION ${data})
include(CPack)
