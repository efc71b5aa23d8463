#include "widgets/edit.h"

#include <algorithm>
#include <cmath>

namespace tactus::widgets {

int newGesture() {
    static int latest = 0;
    return ++latest;
}

double draggedValue(double number, const Setting& setting) {
    const int digits = setting.slider ? 3 : 12;
    const double rounded = setting.kind == Setting::Kind::Integer
                               ? std::round(number)
                               : QString::number(number, 'g', digits).toDouble();
    return std::clamp(rounded, setting.allowed.from, setting.allowed.to);
}

}  // namespace tactus::widgets
