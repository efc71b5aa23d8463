find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET GLOBAL fftw3 fftw3f)

tactus_library(tactus_analysis ${CMAKE_CURRENT_SOURCE_DIR})
tactus_precompile(tactus_analysis <Eigen/Core> <Eigen/Geometry>)
add_library(Tactus::analysis ALIAS tactus_analysis)
target_include_directories(tactus_analysis PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(tactus_analysis PUBLIC Eigen3::Eigen fmt::fmt Threads::Threads
                                      PRIVATE PkgConfig::FFTW)

set_target_properties(tactus_analysis PROPERTIES EXPORT_NAME analysis)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tactus)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(TactusConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS tactus_analysis EXPORT TactusTargets ARCHIVE COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tactus)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tactus/analysis COMPONENT library
        FILES_MATCHING PATTERN *.h)
install(EXPORT TactusTargets NAMESPACE Tactus:: DESTINATION ${package_folder} COMPONENT library)
install(FILES ${PROJECT_SOURCE_DIR}/cmake/TactusConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/TactusConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)
