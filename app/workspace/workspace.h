#pragma once

#include <QUndoStack>

#include "app/workspace/document.h"

namespace tactus::app {

/// The open project: its documents, and every change to them as a step that can be undone.
class Workspace : public QObject {
    Q_OBJECT

public:
    using DocumentPointer = std::shared_ptr<Document>;

    Workspace();
    ~Workspace() override;

    [[nodiscard]] Jobs& jobs() { return jobs_; }
    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] const std::vector<DocumentPointer>& documents() const { return documents_; }
    /// Null when nothing is open.
    [[nodiscard]] const DocumentPointer& current() const { return current_; }
    void setCurrent(const DocumentPointer& document);

    /// The document joins the project once it has a result or is edited. If it cannot be read it
    /// goes again, leaving no trace but openingFailed().
    void tryToOpen(const Request& request);
    void add(const Request& request);
    void remove(const DocumentPointer& document);
    /// Throws UsageError when the edit leaves the settings invalid.
    void edit(const DocumentPointer& document, const widgets::Edit& edit);
    /// For the same analysis on other files.
    void replaceRequest(const DocumentPointer& document, Request request, const QString& label);

    /// What the Cancel button does.
    void cancelJobs();

    [[nodiscard]] io::Project project() const;
    [[nodiscard]] const std::filesystem::path& projectFile() const { return projectFile_.path; }
    /// The project's file as it was read or last saved here. Recovered work has no hash.
    [[nodiscard]] const io::FileRecord& projectRecord() const { return projectFile_; }
    /// Replaces all that is open. If it throws, nothing has changed.
    void load(const io::Project& project, io::FileRecord file);
    void save(const std::filesystem::path& file);
    /// Merely having opened files is not work that needs saving.
    [[nodiscard]] bool hasUnsavedWork() const;
    void markUnsaved();

    /// The sizes of the window's panels, by splitter.
    std::map<std::string, std::vector<int>> panelSizes;

signals:
    void documentsChanged();
    void currentChanged();
    void documentCreated(tactus::app::Document& document);
    void openingFailed(const tactus::app::Request& request, const tactus::app::Failure& failure);
    void savedStateChanged();

private:
    class Membership;
    class RequestChange;

    template <class Source>
    DocumentPointer create(const Source& source);
    void insert(const DocumentPointer& document, std::size_t place);
    void erase(const DocumentPointer& document);
    [[nodiscard]] std::size_t placeOf(const DocumentPointer& document) const;
    void admit(const DocumentPointer& document);
    void judge(const DocumentPointer& document);

    Jobs jobs_;
    QUndoStack history_;
    std::vector<DocumentPointer> documents_;
    std::vector<DocumentPointer> onTrial_;
    DocumentPointer current_;
    std::weak_ptr<Document> formerCurrent_;
    io::FileRecord projectFile_;
    bool wasEdited_ = false;
    int gesture_ = 0;
    Settings beforeGesture_;
};

}  // namespace tactus::app
