#pragma once

#include <QScrollArea>
#include <map>

#include "widgets/settings/setting_control.h"

class QToolButton;

namespace tactus::widgets {

/// A control for each declared setting, under headings that fold.
class SettingsPanel : public QScrollArea {
    Q_OBJECT

public:
    /// `declared` must outlive the panel.
    explicit SettingsPanel(const std::vector<Setting>& declared, QWidget* parent = nullptr);

    /// Unfolds a section when one of its settings changes, so that no change goes unseen.
    void showSettings(const Settings& settings);
    void suggest(const std::string& setting, const QStringList& names, const QStringList& values);
    void unfoldAll();

signals:
    void edited(const tactus::widgets::Edit& edit);
    void gestureEnded();

private:
    std::vector<SettingControl*> controls_;
    std::map<Setting::Section, QToolButton*> headings_;
    Settings shown_;
};

}  // namespace tactus::widgets
