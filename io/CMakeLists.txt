find_package(assimp REQUIRED)
find_package(FastFloat REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(FFMPEG REQUIRED libavformat libavcodec libavutil libswscale)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip)

tactus_library(tactus_io ${CMAKE_CURRENT_SOURCE_DIR})
tactus_precompile(tactus_io <QFile> <fmt/format.h> <nlohmann/json.hpp>)
target_link_libraries(
  tactus_io
  PUBLIC tactus_analysis Qt6::Core nlohmann_json::nlohmann_json
  PRIVATE assimp::assimp FastFloat::fast_float OpenSSL::Crypto PkgConfig::MINIZIP
          simdjson::simdjson ZLIB::ZLIB)
# Its libraries are loaded on demand: see media/ffmpeg.h.
target_include_directories(tactus_io SYSTEM PRIVATE ${FFMPEG_INCLUDE_DIRS})
set_source_files_properties(version.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_DEFINITIONS TACTUS_VERSION="${PROJECT_VERSION}")
