#include "app/window/import_preview.h"

#include "app/analyses/import_settings.h"
#include "widgets/import/import_dialog.h"

namespace tactus::app {

void previewImport(const Context& context, const Request& request, const Text& cause,
                   const std::function<void(const Settings&)>& accepted) {
    const auto work = [=](const Progress&) {
        return
            [=, preview = io::previewOf(request.files.at(0), importOptionsOf(request.settings))] {
                widgets::ImportDialog dialog(preview, cause, request.settings, &context.window);
                if (dialog.exec() == QDialog::Accepted) {
                    context.attempt([&] { accepted(dialog.settings()); });
                }
            };
    };
    context.workspace.jobs().start(
        {.receiver = &context.notices, .work = work, .failed = context.reporter()});
}

}  // namespace tactus::app
