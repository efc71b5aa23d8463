#pragma once

#include "app/workspace/workspace.h"
#include "widgets/panels/notice_bar.h"

namespace tactus::app {

/// What the parts of the window work with.
struct Context {
    Workspace& workspace;
    widgets::NoticeBar& notices;
    QWidget& window;

    /// Takes what has been typed into a setting but not yet entered.
    void commitTyping() const;
    void report(const Text& failure) const;
    /// Runs `act`, and reports what it throws. Returns whether it went well.
    bool attempt(const std::function<void()>& act) const;
    /// A Job's `failed` that reports all but cancellation.
    [[nodiscard]] std::function<void(const Failure&)> reporter() const;

    /// File dialogs that start where the last one ended. Empty when dismissed.
    [[nodiscard]] Paths askForFiles(const QString& title) const;
    [[nodiscard]] std::filesystem::path askForFolder(const QString& title) const;
    /// `extensions` are the kinds on offer; the first is the default.
    [[nodiscard]] std::filesystem::path askWhereToSave(const QString& title, const QString& stem,
                                                       const QStringList& extensions) const;
};

}  // namespace tactus::app
