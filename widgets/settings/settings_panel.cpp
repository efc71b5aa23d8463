#include "widgets/settings/settings_panel.h"

#include <QStyleOptionToolButton>
#include <QToolButton>
#include <QVBoxLayout>
#include <algorithm>

#include "widgets/theme.h"

namespace tactus::widgets {
namespace {

/// Checked while its section is open, which its arrow shows; it never looks pressed.
class Heading : public QToolButton {
protected:
    void initStyleOption(QStyleOptionToolButton* option) const override {
        QToolButton::initStyleOption(option);
        option->state &= ~QStyle::State_On;
    }
};

QToolButton* newHeading(const QString& title, QWidget* body) {
    auto* heading = new Heading;
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setText(title);
    heading->setCheckable(true);
    heading->setAutoRaise(true);
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setIconSize({12, 12});
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto fold = [heading, body](bool isOpen) {
        heading->setIcon(themedIcon(isOpen ? "unfolded" : "go"));
        body->setVisible(isOpen);
    };
    QObject::connect(heading, &QToolButton::toggled, body, fold);
    fold(false);
    return heading;
}

}  // namespace

SettingsPanel::SettingsPanel(const std::vector<Setting>& declared, QWidget* parent)
    : QScrollArea(parent), shown_(completed({}, declared)) {
    using Section = Setting::Section;
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(2);
    for (const auto& [section, title] : {std::pair(Section::Method, tr("Method")),
                                         {Section::Scene, tr("Scene")},
                                         {Section::Advanced, tr("Advanced")},
                                         {Section::Import, tr("Import")},
                                         {Section::Corrections, tr("Corrections")}}) {
        if (std::ranges::find(declared, section, &Setting::section) == declared.end()) {
            continue;
        }
        auto* body = new QWidget(content);
        auto* rows = new QVBoxLayout(body);
        rows->setContentsMargins(2, 0, 0, 6);
        rows->setSpacing(5);
        QToolButton* heading = headings_[section] = newHeading(title, body);
        column->addWidget(heading);
        column->addWidget(body);
        heading->setChecked(headings_.size() == 1);
        for (const Setting& setting : declared) {
            if (setting.section == section) {
                SettingControl* control =
                    controls_.emplace_back(SettingControl::create(setting, body));
                connect(control, &SettingControl::edited, this, &SettingsPanel::edited);
                connect(control, &SettingControl::gestureEnded, this, &SettingsPanel::gestureEnded);
                rows->addWidget(control);
            }
        }
    }
    column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void SettingsPanel::showSettings(const Settings& settings) {
    for (SettingControl* control : controls_) {
        const Setting& setting = control->setting();
        control->showValue(settings.value(setting.name));
        control->setVisible(!setting.applies || setting.applies(settings));
        if (settings.value(setting.name) != shown_.value(setting.name)) {
            headings_.at(setting.section)->setChecked(true);
        }
    }
    shown_ = settings;
}

void SettingsPanel::suggest(const std::string& setting, const QStringList& names,
                            const QStringList& values) {
    for (SettingControl* control : controls_) {
        if (control->setting().name == setting) {
            control->suggest(names, values);
        }
    }
}

void SettingsPanel::unfoldAll() {
    for (const auto& entry : headings_) {
        entry.second->setChecked(true);
    }
}

}  // namespace tactus::widgets
