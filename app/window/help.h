#pragma once

class QWidget;

namespace tactus::app {

void showGestures(QWidget& window);
void showAbout(QWidget& window);

}  // namespace tactus::app
