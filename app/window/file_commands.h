#pragma once

#include "app/window/context.h"

class QMenu;

namespace tactus::app {

/// Opening, saving and recovering, with the questions and notices that go with them.
class FileCommands : public QObject {
    Q_OBJECT

public:
    explicit FileCommands(const Context& context);

    /// Data files, folders of them, or one project.
    void open(const Paths& files);
    void openExample(const Analysis& analysis, const Example& example);
    /// Adding files to the current item, and removing each of its own.
    void fillItemFilesMenu(QMenu& menu);
    void newProject();
    /// These return whether the work is saved, or the user has let it go.
    bool save();
    bool saveAs();
    bool mayDiscardWork();
    void offerRecovery();

    [[nodiscard]] static QStringList recentFiles();

signals:
    void recentFilesChanged();

private:
    void openProject(const std::filesystem::path& file, bool isRecovery);
    void openData(const Paths& files);
    /// Asks first if that would overwrite what was saved from elsewhere.
    bool saveTo(const std::filesystem::path& file);
    void remember(const std::filesystem::path& file);

    Context context_;
};

}  // namespace tactus::app
