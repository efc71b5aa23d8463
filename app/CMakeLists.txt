find_package(CLI11 REQUIRED)

# Each analysis as the application sees it. It has no widgets.
tactus_library(tactus_analyses analyses)
tactus_precompile(tactus_analyses <Eigen/Core> <fmt/format.h> <nlohmann/json.hpp>)
target_link_libraries(tactus_analyses PUBLIC tactus_io)

tactus_library(tactus_app run cli report workspace window)
tactus_precompile(tactus_app <QApplication> <QLabel> <QLayout> <QPainter> <QTimer> <QTreeWidget>)
target_sources(tactus_app PRIVATE application.cpp)
set_target_properties(tactus_app PROPERTIES AUTOMOC ON)
target_link_libraries(tactus_app PUBLIC tactus_analyses tactus_widgets
                                 PRIVATE Qt6::Svg Qt6::Multimedia CLI11::CLI11)
if(TARGET Qt6::DBus)
  target_link_libraries(tactus_app PUBLIC Qt6::DBus)
endif()

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/icons/*.svg)
qt_add_resources(tactus_app icons PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${icons})

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(tactus_app TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(tactus_app translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})

add_executable(tactus main.cpp)
tactus_compile_options(tactus)
target_link_libraries(tactus PRIVATE tactus_app)
set_target_properties(tactus PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
