# Views that draw values and emit signals. They have no files and no threads, and so no io.
tactus_library(tactus_widgets ${CMAKE_CURRENT_SOURCE_DIR})
tactus_precompile(tactus_widgets <QApplication> <QLabel> <QLayout> <QPainter> <QTreeWidget>)
set_target_properties(tactus_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(tactus_widgets PUBLIC tactus_analysis Qt6::Widgets PRIVATE Qt6::Charts)
