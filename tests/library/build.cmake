# Builds and runs bounce.cpp as a user of the library would, with Qt out of reach.
set(folder ${BUILD}/library_${WAY})
set(run COMMAND_ERROR_IS_FATAL ANY COMMAND)

if(WAY STREQUAL find_package)
  file(REMOVE_RECURSE ${folder})
  execute_process(${run} ${CMAKE_COMMAND} --install ${BUILD} --component library
                  --prefix ${folder}/prefix OUTPUT_QUIET)
  set(location -DCMAKE_PREFIX_PATH=${folder}/prefix)
else()
  set(location -DTACTUS_SOURCE=${SOURCE} -DCMAKE_UNITY_BUILD=ON)
endif()

execute_process(${run} ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B ${folder} -G Ninja
                ${location} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli)
execute_process(${run} ${CMAKE_COMMAND} --build ${folder})
execute_process(${run} ${folder}/bounce)
