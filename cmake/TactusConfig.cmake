include(CMakeFindDependencyMacro)
find_dependency(Eigen3 3.4 NO_MODULE)
find_dependency(fmt)
find_dependency(Threads)
find_dependency(PkgConfig)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3 fftw3f)

include(${CMAKE_CURRENT_LIST_DIR}/TactusTargets.cmake)
