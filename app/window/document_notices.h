#pragma once

#include "app/window/context.h"

namespace tactus::app {

/// Tells the user what has gone wrong with a document or its files, and offers the remedies.
class DocumentNotices : public QObject {
    Q_OBJECT

public:
    explicit DocumentNotices(const Context& context);

    /// The import preview for the current document.
    void editImport();

private:
    void follow(Document& document);
    void showFailureOfCurrent();
    void explainFailedOpening(const Request& request, const Failure& failure);
    void locateMissingInputs(const Workspace::DocumentPointer& document);

    Context context_;
};

}  // namespace tactus::app
