#pragma once

#include <QWidget>

#include "widgets/edit.h"

namespace tactus::widgets {

/// The label and editor of one setting. It shows values and asks for changes; it holds none.
class SettingControl : public QWidget {
    Q_OBJECT

public:
    /// The right kind of control for a setting, which must outlive it.
    static SettingControl* create(const Setting& setting, QWidget* parent);

    [[nodiscard]] const Setting& setting() const { return setting_; }
    virtual void showValue(const Value& value) = 0;
    /// Names and values that suit the open files.
    virtual void suggest(const QStringList& /*names*/, const QStringList& /*values*/) {}

signals:
    void edited(const tactus::widgets::Edit& edit);
    void gestureEnded();

protected:
    SettingControl(const Setting& setting, QWidget* parent);

    void request(const Value& value, int gesture = 0);
    /// Names an editor for tests and screen readers, and keeps a passing wheel from changing it.
    void adopt(QWidget* editor, const char* suffix = "");
    /// The setting's label, with its unit.
    [[nodiscard]] QWidget* newLabel() const;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Setting& setting_;
};

SettingControl* newNumberControl(const Setting& setting, QWidget* parent);
SettingControl* newListControl(const Setting& setting, QWidget* parent);
SettingControl* newAssignmentsControl(const Setting& setting, QWidget* parent);

}  // namespace tactus::widgets
