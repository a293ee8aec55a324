# cmake --install, find_package(minolab) and the Debian package.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/minolab)
# The second folder serves programs that include a header by its path in release 1.
set(include_folders ${CMAKE_INSTALL_INCLUDEDIR} ${CMAKE_INSTALL_INCLUDEDIR}/minolab)
foreach(library IN ITEMS base blocks fruit scene io search proving minolab c)
  install(TARGETS minolab_${library} EXPORT minolab INCLUDES DESTINATION ${include_folders})
endforeach()
set(headers ${PROJECT_BINARY_DIR}/include/minolab)
install(CODE "
  cmake_policy(VERSION 3.21)
  include(\"${minolab_headers_script}\")
  file(REMOVE_RECURSE \"${headers}\")
  minolab_export_headers(\"${PROJECT_SOURCE_DIR}\" \"${headers}\")")
install(DIRECTORY ${headers} TYPE INCLUDE)
install(EXPORT minolab NAMESPACE minolab:: FILE minolab-targets.cmake DESTINATION ${config_folder})
write_basic_package_version_file(minolab-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/minolab-config.cmake third_party/Lua.cmake
              ${PROJECT_BINARY_DIR}/minolab-config-version.cmake
        DESTINATION ${config_folder})

set(data ${CMAKE_INSTALL_DATADIR})
if(MINOLAB_CLI)
  install(TARGETS minolab-cli)
  install(FILES packaging/completion.bash DESTINATION ${data}/bash-completion/completions
          RENAME minolab-cli)
endif()
if(MINOLAB_EDITOR)
  install(TARGETS minolab)
  install(FILES packaging/completion.bash DESTINATION ${data}/bash-completion/completions
          RENAME minolab)
  install(FILES packaging/minolab.desktop DESTINATION ${data}/applications)
  install(FILES packaging/minolab.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()
install(DIRECTORY docs examples presets TYPE DOC)
install(FILES README.md LICENSE TYPE DOC)
install(FILES third_party/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party)
file(READ LICENSE copyright)
if(MINOLAB_GLPK AND GLPK_LIBRARY)
  string(APPEND copyright "
These programs link GLPK, so as a whole they are under the GNU General Public
License, version 3 or later: see /usr/share/common-licenses/GPL-3.
")
endif()
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${copyright}")
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Minolab project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, fonts-inter | fonts-dejavu-core")
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk libfmt-dev libfontconfig-dev libgif-dev
       libglpk-dev liblua5.4-dev libtomlplusplus-dev nlohmann-json3-dev zlib1g-dev)
include(CPack)
