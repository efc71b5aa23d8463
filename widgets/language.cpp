#include "widgets/language.h"

#include <QCoreApplication>
#include <QLocale>

namespace tactus::widgets {

Language userLanguage() {
    return {.translate =
                [](const char* source) {
                    return QCoreApplication::translate("tactus", source).toStdString();
                },
            .decimalPoint = QLocale().decimalPoint().toStdString()};
}

QString shown(const Text& text) {
    return text.empty() ? QString() : QString::fromStdString(text.str(userLanguage()));
}

}  // namespace tactus::widgets
