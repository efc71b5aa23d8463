#pragma once

#include <QLabel>
#include <QString>

// Qt reads markup and mnemonics into text unless it is told not to.
namespace tactus::widgets {

inline QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

/// A tooltip that wraps, and in which a user's text stays text.
inline QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

/// A label that wraps.
inline QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr) {
    auto* label = new QLabel(text, parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

}  // namespace tactus::widgets
