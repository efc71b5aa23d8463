find_package(Eigen3 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Core)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip)

# Just the parsers and what they call, each folder as one unit: instrumented code compiles slowly.
function(fuzzed_sources group)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(fuzzed_parsers PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()

add_library(fuzzed_parsers STATIC check_tracks.cpp)
tactus_compile_options(fuzzed_parsers)
set_target_properties(fuzzed_parsers PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
fuzzed_sources(core analysis/core/progress.cpp analysis/core/rig.cpp analysis/core/statistics.cpp
               analysis/core/text.cpp analysis/core/track.cpp)
fuzzed_sources(io io/csv_text.cpp io/input_file.cpp io/json_file.cpp io/output_file.cpp)
fuzzed_sources(table io/table/*.cpp)
fuzzed_sources(mocap io/mocap/formats.cpp io/mocap/*bvh.cpp io/mocap/*trc.cpp io/mocap/*c3d*.cpp)
fuzzed_sources(fbx io/mocap/fbx_check.cpp)
fuzzed_sources(documents io/project/project_file.cpp io/project/settings_json.cpp io/version.cpp
               io/file_record.cpp io/scene/*.cpp io/script/*.cpp)
fuzzed_sources(models analysis/layout/settings.cpp analysis/dynamics/polygon.cpp
               analysis/contacts/script.cpp
               analysis/contacts/props.cpp analysis/contacts/take/placement.cpp)
target_compile_definitions(fuzzed_parsers PRIVATE TACTUS_VERSION="${PROJECT_VERSION}")
target_include_directories(fuzzed_parsers PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(
  fuzzed_parsers PUBLIC Eigen3::Eigen nlohmann_json::nlohmann_json
                 PRIVATE fmt::fmt Qt6::Core FastFloat::fast_float OpenSSL::Crypto PkgConfig::MINIZIP
                         simdjson::simdjson ZLIB::ZLIB)

add_custom_target(fuzzers)

function(fuzzer name source)
  add_executable(fuzz_${name} ${source})
  tactus_compile_options(fuzz_${name})
  target_compile_definitions(fuzz_${name} PRIVATE ${ARGN})
  target_link_libraries(fuzz_${name} PRIVATE fuzzed_parsers -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endfunction()

# These four are told apart by their content, so it is the seeds that steer each to its parser.
foreach(name table json trk xlsx)
  fuzzer(${name} fuzz_tables.cpp)
endforeach()
fuzzer(bvh fuzz_capture.cpp PARSE_CAPTURE=parseBvh)
fuzzer(trc fuzz_capture.cpp PARSE_CAPTURE=parseTrc)
fuzzer(c3d fuzz_capture.cpp PARSE_CAPTURE=parseC3d)
fuzzer(documents fuzz_documents.cpp)
fuzzer(fbx fuzz_fbx.cpp)
