#include "widgets/settings/setting_control.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPointer>
#include <QToolButton>

#include "analysis/layout/cells.h"
#include "widgets/language.h"
#include "widgets/plain_text.h"
#include "widgets/theme.h"

namespace tactus::widgets {
namespace {

QString textIn(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text ? QString::fromStdString(*text) : QString();
}

Value valueOfText(const QString& text) {
    return text.trimmed().isEmpty() ? Value() : Value(text.trimmed().toStdString());
}

QComboBox* newNarrowComboBox() {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    return box;
}

QGridLayout* newRow(QWidget* owner, QWidget* label, QWidget* editor) {
    auto* grid = new QGridLayout(owner);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(label, 0, 0);
    grid->addWidget(editor, 0, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    return grid;
}

class FlagControl : public SettingControl {
public:
    FlagControl(const Setting& setting, QWidget* parent) : SettingControl(setting, parent) {
        adopt(box_);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(box_);
        row->addWidget(newLabel(), 1);
        connect(box_, &QCheckBox::clicked, this, [this](bool on) {
            request(on                                       ? Value(true)
                    : this->setting().initial == Value(true) ? Value(false)
                                                             : Value());
        });
    }

    void showValue(const Value& value) override { box_->setChecked(value == Value(true)); }

protected:
    // The label is separate, so that it can wrap; a click on it still toggles the box.
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { box_->click(); }
    void mousePressEvent(QMouseEvent* /*event*/) override { box_->setFocus(); }

private:
    QCheckBox* box_ = new QCheckBox;
};

class ChoiceControl : public SettingControl {
public:
    ChoiceControl(const Setting& setting, QWidget* parent) : SettingControl(setting, parent) {
        if (setting.initial.index() == 0) {
            box_->addItem(SettingControl::tr("Automatic"), QString());
        }
        for (const auto& choice : setting.choices) {
            box_->addItem(shown(choice.label), QString::fromStdString(choice.value));
        }
        box_->view()->setMinimumWidth(box_->view()->sizeHintForColumn(0) + 32);
        adopt(box_);
        newRow(this, newLabel(), box_);
        connect(box_, &QComboBox::activated, this,
                [this] { request(valueOfText(box_->currentData().toString())); });
    }

    void showValue(const Value& value) override {
        box_->setCurrentIndex(qMax(0, box_->findData(textIn(value))));
    }

private:
    QComboBox* box_ = newNarrowComboBox();
};

class TextControl : public SettingControl {
public:
    TextControl(const Setting& setting, QWidget* parent) : SettingControl(setting, parent) {
        box_->setEditable(true);
        box_->setInsertPolicy(QComboBox::NoInsert);
        box_->lineEdit()->setPlaceholderText(QString::fromStdString(setting.placeholder));
        box_->lineEdit()->setClearButtonEnabled(true);
        adopt(box_);
        QGridLayout* row = newRow(this, newLabel(), box_);
        connect(box_, &QComboBox::activated, this, &TextControl::commit);
        connect(box_->lineEdit(), &QLineEdit::editingFinished, this, &TextControl::commit);
        connect(box_->lineEdit(), &QLineEdit::textEdited, this, [this](const QString& text) {
            if (text.isEmpty()) {
                commit();
            }
        });
        if (setting.kind == Setting::Kind::File) {
            row->addWidget(newBrowseButton(), 0, 2);
        }
    }

    void showValue(const Value& value) override {
        if (textIn(value) != std::exchange(shownText_, textIn(value)) || !box_->hasFocus()) {
            box_->setEditText(shownText_);
        }
    }

    void suggest(const QStringList& /*names*/, const QStringList& values) override {
        if (values != std::exchange(suggested_, values)) {
            const QString typed = box_->currentText();
            box_->clear();
            box_->addItems(values);
            box_->setCurrentIndex(-1);
            box_->setEditText(typed);
        }
    }

private:
    void commit() { request(valueOfText(box_->currentText())); }

    QToolButton* newBrowseButton() {
        auto* browse = new QToolButton;
        browse->setIcon(themedIcon("open"));
        adopt(browse, "-browse");
        connect(browse, &QToolButton::clicked, this, [this] {
            const QPointer stillShown(this);
            const QString file =
                QFileDialog::getOpenFileName(window(), shown(setting().label), shownText_);
            if (stillShown && !file.isEmpty()) {
                request(file.toStdString());
            }
        });
        return browse;
    }

    QComboBox* box_ = newNarrowComboBox();
    QString shownText_;
    QStringList suggested_;
};

}  // namespace

SettingControl* SettingControl::create(const Setting& setting, QWidget* parent) {
    switch (setting.kind) {
        case Setting::Kind::Flag:
            return new FlagControl(setting, parent);
        case Setting::Kind::Choice:
            return new ChoiceControl(setting, parent);
        case Setting::Kind::Text:
        case Setting::Kind::File:
            return new TextControl(setting, parent);
        case Setting::Kind::List:
            return newListControl(setting, parent);
        case Setting::Kind::Assignments:
            return newAssignmentsControl(setting, parent);
        default:
            return newNumberControl(setting, parent);
    }
}

SettingControl::SettingControl(const Setting& setting, QWidget* parent)
    : QWidget(parent), setting_(setting) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setToolTip(plainToolTip(shown(setting.help) + "\n--" + QString::fromStdString(setting.name)));
}

void SettingControl::request(const Value& value, int gesture) {
    emit edited(
        {.label = tr("Change “%1”").arg(shown(setting_.label)),
         .apply = [name = setting_.name, value](Settings& settings) { settings.set(name, value); },
         .gesture = gesture});
}

void SettingControl::adopt(QWidget* editor, const char* suffix) {
    editor->setObjectName("setting-" + QString::fromStdString(setting_.name) + suffix);
    editor->setAccessibleName(shown(setting_.label));
    editor->setAccessibleDescription(shown(setting_.help));
    editor->setFocusPolicy(Qt::StrongFocus);
    editor->installEventFilter(this);
}

QWidget* SettingControl::newLabel() const {
    return plainLabel(shown(layout::withUnit(setting_.label, setting_.unit)));
}

bool SettingControl::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Wheel && !qobject_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

}  // namespace tactus::widgets
