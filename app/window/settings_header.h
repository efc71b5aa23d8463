#pragma once

#include <QWidget>

#include "app/window/context.h"

class QMenu;

namespace tactus::app {

/// Above the settings: which analysis the files get, and the presets for it.
class SettingsHeader : public QWidget {
    Q_OBJECT

public:
    SettingsHeader(const Context& context, Workspace::DocumentPointer document);

signals:
    void edited(const tactus::widgets::Edit& edit);

private:
    QWidget* newAnalysisChooser();
    void switchTo(const Analysis& analysis);
    void fillPresetMenu(QMenu& menu);
    void applyPreset(const std::filesystem::path& file);
    void replaceMethod(const QString& label, const Settings& method);
    void savePreset(const std::filesystem::path& file);
    void saveNamedPreset();
    [[nodiscard]] std::filesystem::path presetFolder() const;

    Context context_;
    Workspace::DocumentPointer document_;
};

}  // namespace tactus::app
