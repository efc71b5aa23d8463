#include "app/workspace/workspace.h"

#include <algorithm>

#include "widgets/language.h"

namespace tactus::app {

/// A document's joining or leaving the project.
class Workspace::Membership : public QUndoCommand {
public:
    Membership(Workspace& workspace, DocumentPointer document, bool joins)
        : QUndoCommand((joins ? Workspace::tr("Open %1") : Workspace::tr("Close %1"))
                           .arg(widgets::shown(document->request().title()))),
          workspace_(workspace),
          document_(std::move(document)),
          place_(workspace.placeOf(document_)),
          joins_(joins) {}

    void redo() override { make(joins_); }
    void undo() override { make(!joins_); }

private:
    void make(bool isMember) {
        if (isMember) {
            workspace_.insert(document_, place_);
        } else {
            workspace_.erase(document_);
        }
    }

    Workspace& workspace_;
    DocumentPointer document_;
    std::size_t place_;
    bool joins_;
};

class Workspace::RequestChange : public QUndoCommand {
public:
    RequestChange(Workspace& workspace, DocumentPointer document, Request after,
                  const QString& label, int gesture)
        : QUndoCommand(label),
          workspace_(workspace),
          document_(std::move(document)),
          before_(document_->request()),
          after_(std::move(after)),
          gesture_(gesture) {}

    [[nodiscard]] int id() const override { return gesture_ > 0 ? gesture_ : -1; }

    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const RequestChange*>(later)->after_;
        return true;
    }

    void redo() override { make(after_, gesture_ > 0 && std::exchange(isFirstTime_, false)); }
    void undo() override { make(before_, false); }

private:
    void make(const Request& request, bool isDragging) {
        document_->setRequest(request, isDragging);
        workspace_.setCurrent(document_);
    }

    Workspace& workspace_;
    DocumentPointer document_;
    Request before_;
    Request after_;
    int gesture_;
    bool isFirstTime_ = true;
};

Workspace::Workspace() {
    connect(&history_, &QUndoStack::indexChanged, this, &Workspace::savedStateChanged);
}

Workspace::~Workspace() {
    history_.disconnect(this);  // It announces its own clearing.
}

void Workspace::setCurrent(const DocumentPointer& document) {
    if (document == current_) {
        return;
    }
    const DocumentPointer former = std::exchange(current_, document);  // Views still show it.
    if (std::ranges::find(onTrial_, former) == onTrial_.end()) {
        formerCurrent_ = former;
    }
    if (current_) {
        current_->analyse();
    }
    emit currentChanged();
}

template <class Source>
Workspace::DocumentPointer Workspace::create(const Source& source) {
    auto document = std::make_shared<Document>(source, jobs_);
    connect(
        document.get(), &Document::finished, this,
        [this, weak = std::weak_ptr(document)] { judge(weak.lock()); }, Qt::QueuedConnection);
    connect(document.get(), &Document::requestChanged, this, &Workspace::documentsChanged);
    emit documentCreated(*document);
    return document;
}

void Workspace::tryToOpen(const Request& request) {
    const DocumentPointer document = create(request);
    onTrial_.push_back(document);
    insert(document, documents_.size());
}

void Workspace::judge(const DocumentPointer& document) {
    if (std::ranges::find(onTrial_, document) == onTrial_.end()) {
        return;
    }
    if (const auto failure = document->failure()) {
        erase(document);
        emit openingFailed(document->request(), *failure);
    } else {
        admit(document);
    }
}

void Workspace::admit(const DocumentPointer& document) {
    if (std::erase(onTrial_, document) > 0) {
        history_.push(new Membership(*this, document, true));
    }
}

void Workspace::add(const Request& request) {
    history_.push(new Membership(*this, create(request), true));
}

void Workspace::remove(const DocumentPointer& document) {
    if (std::ranges::find(onTrial_, document) != onTrial_.end()) {
        erase(DocumentPointer(document));
    } else {
        history_.push(new Membership(*this, document, false));
    }
}

void Workspace::edit(const DocumentPointer& document, const widgets::Edit& edit) {
    Request request = document->request();
    if (edit.gesture == 0 || edit.gesture != gesture_) {
        beforeGesture_ = request.settings;
    }
    gesture_ = edit.gesture;
    Settings settings = beforeGesture_;
    edit.apply(settings);
    for (const Setting& setting : request.analysis->settings) {
        const Value& value = settings.value(setting.name);
        if (edit.gesture != 0 && std::holds_alternative<double>(value) &&
            value != beforeGesture_.value(setting.name)) {
            settings.set(setting.name, widgets::draggedValue(std::get<double>(value), setting));
        }
    }
    settings = completed(settings, request.analysis->settings);
    if (settings != std::exchange(request.settings, settings)) {
        admit(document);
        wasEdited_ = true;
        history_.push(
            new RequestChange(*this, document, std::move(request), edit.label, edit.gesture));
    }
}

void Workspace::replaceRequest(const DocumentPointer& document, Request request,
                               const QString& label) {
    admit(document);
    history_.push(new RequestChange(*this, document, std::move(request), label, 0));
}

void Workspace::cancelJobs() {
    for (const DocumentPointer& document : documents_) {
        document->cancel();
    }
    jobs_.cancelAll();
}

io::Project Workspace::project() const {
    io::Project project{.current = static_cast<int>(placeOf(current_)), .panelSizes = panelSizes};
    for (const DocumentPointer& document : documents_) {
        project.items.push_back(document->projectItem());
    }
    return project;
}

void Workspace::load(const io::Project& project, io::FileRecord file) {
    std::vector<DocumentPointer> loaded;
    loaded.reserve(project.items.size());
    for (const io::ProjectItem& item : project.items) {
        loaded.push_back(create(item));
    }
    setCurrent(nullptr);
    documents_ = std::move(loaded);
    onTrial_.clear();
    projectFile_ = std::move(file);
    wasEdited_ = false;
    history_.clear();
    if (!project.panelSizes.empty()) {
        panelSizes = project.panelSizes;
    }
    emit documentsChanged();
    if (!documents_.empty()) {
        setCurrent(
            documents_[std::clamp<std::ptrdiff_t>(project.current, 0, std::ssize(documents_) - 1)]);
    }
    emit savedStateChanged();
}

void Workspace::save(const std::filesystem::path& file) {
    io::writeProject(file, project());
    projectFile_ = io::recordOf(file, Progress());
    history_.setClean();
    emit savedStateChanged();
}

bool Workspace::hasUnsavedWork() const {
    return !history_.isClean() && (!projectFile().empty() || (wasEdited_ && !documents_.empty()));
}

void Workspace::markUnsaved() {
    wasEdited_ = true;
    history_.resetClean();
    emit savedStateChanged();
}

void Workspace::insert(const DocumentPointer& document, std::size_t place) {
    if (placeOf(document) == documents_.size()) {
        documents_.insert(
            documents_.begin() + std::min<std::ptrdiff_t>(place, std::ssize(documents_)), document);
        emit documentsChanged();
        setCurrent(document);
    }
}

void Workspace::erase(const DocumentPointer& document) {
    std::erase(documents_, document);
    std::erase(onTrial_, document);
    document->cancel();
    emit documentsChanged();
    if (document == current_) {
        const DocumentPointer former = formerCurrent_.lock();
        const DocumentPointer last = documents_.empty() ? nullptr : documents_.back();
        setCurrent(placeOf(former) < documents_.size() ? former : last);
    }
}

std::size_t Workspace::placeOf(const DocumentPointer& document) const {
    return static_cast<std::size_t>(std::ranges::find(documents_, document) - documents_.begin());
}

}  // namespace tactus::app
