#include "app/window/settings_header.h"

#include <QComboBox>
#include <QDir>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QToolButton>
#include <QUrl>

#include "app/analyses/registry.h"
#include "app/run/requests.h"
#include "app/workspace/paths.h"
#include "io/output_file.h"
#include "io/project/settings_json.h"
#include "widgets/language.h"
#include "widgets/plain_text.h"

namespace tactus::app {
namespace {

std::vector<const Analysis*> analysesFor(const Request& request) {
    std::vector<const Analysis*> suitable;
    for (const Analysis& analysis : analyses()) {
        const bool suitsToo = request.files.size() == 1 &&
                              suitability(analysis, request.files.front()) != Suitability::No;
        if (suitsToo && &analysis != request.analysis) {
            suitable.push_back(&analysis);
        }
    }
    return suitable;
}

}  // namespace

SettingsHeader::SettingsHeader(const Context& context, Workspace::DocumentPointer document)
    : context_(context), document_(std::move(document)) {
    auto* presets = new QToolButton;
    presets->setObjectName("presets");
    presets->setText(tr("Presets"));
    presets->setToolTip(tr("Save these settings by name, apply saved ones, or reset them"));
    presets->setPopupMode(QToolButton::InstantPopup);
    presets->setMenu(new QMenu(presets));
    connect(presets->menu(), &QMenu::aboutToShow, this,
            [this, presets] { fillPresetMenu(*presets->menu()); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 6, 8, 2);
    row->addWidget(newAnalysisChooser(), 1);
    row->addWidget(presets);
}

QWidget* SettingsHeader::newAnalysisChooser() {
    auto* chooser = new QComboBox;
    chooser->setObjectName("analysis");
    chooser->setAccessibleName(tr("Analysis"));
    chooser->setToolTip(tr("Opens the same file with another analysis that suits it"));
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto offer = [chooser](const Analysis* analysis) {
        chooser->addItem(widgets::shown(analysis->title),
                         QString::fromStdString(analysis->command));
    };
    offer(document_->request().analysis);
    context_.workspace.jobs().start(
        {.receiver = chooser, .work = [offer, request = document_->request()](const Progress&) {
             return
                 [offer, others = analysesFor(request)] { std::ranges::for_each(others, offer); };
         }});
    connect(chooser, &QComboBox::activated, this, [this, chooser] {
        switchTo(*findAnalysis(chooser->currentData().toString().toStdString()));
    });
    return chooser;
}

void SettingsHeader::switchTo(const Analysis& analysis) {
    const Request& present = document_->request();
    if (&analysis == present.analysis) {
        return;
    }
    const Request request = withAnalysis(present, analysis);
    // The view of the new item replaces this one, so that waits until this call has returned.
    Workspace& workspace = context_.workspace;
    QTimer::singleShot(0, &workspace, [&workspace, request] { workspace.add(request); });
}

void SettingsHeader::fillPresetMenu(QMenu& menu) {
    menu.clear();
    for (const QFileInfo& file : QDir(qtPath(presetFolder()), "*.json").entryInfoList()) {
        const QString name = QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
        menu.addAction(widgets::withoutMnemonics(name), this,
                       [this, file] { applyPreset(stdPath(file.filePath())); })
            ->setObjectName("preset-" + name);
    }
    menu.addSeparator();
    menu.addAction(tr("&Save as a preset…"), this, &SettingsHeader::saveNamedPreset)
        ->setObjectName("save-preset");
    menu.addAction(tr("Save to a &file…"), this, [this] {
        const QPointer stillShown(this);
        const auto file = context_.askWhereToSave(tr("Save settings"), "settings", {"json"});
        if (stillShown) {
            savePreset(file);
        }
    });
    menu.addAction(tr("&Load from a file…"), this, [this] {
        const QPointer stillShown(this);
        const Paths files = context_.askForFiles(tr("Load settings"));
        if (stillShown && !files.empty()) {
            applyPreset(files.front());
        }
    });
    menu.addSeparator();
    menu.addAction(tr("&Reset the method"), this,
                   [this] { replaceMethod(tr("Reset the method"), {}); })
        ->setObjectName("reset");
}

void SettingsHeader::applyPreset(const std::filesystem::path& file) {
    context_.attempt([&] {
        const Analysis& analysis = *document_->request().analysis;
        replaceMethod(tr("Apply a preset"),
                      presetPartOf({&analysis, {}, io::readPreset(file, analysis.command)}));
    });
}

void SettingsHeader::replaceMethod(const QString& label, const Settings& method) {
    emit edited({label, [former = presetPartOf(document_->request()), method](Settings& settings) {
                     for (const auto& entry : former.values()) {
                         settings.set(entry.first, {});
                     }
                     settings = settings.with(method);
                 }});
}

void SettingsHeader::savePreset(const std::filesystem::path& file) {
    const Request& request = document_->request();
    if (!file.empty()) {
        context_.attempt([&] {
            io::refuseToReplace(file, request.inputs());
            io::writePreset(file, request.analysis->command, presetPartOf(request));
        });
    }
}

void SettingsHeader::saveNamedPreset() {
    const QPointer stillShown(this);
    const QString name =
        QInputDialog::getText(&context_.window, tr("Save as a preset"), tr("Name:")).trimmed();
    if (stillShown && !name.isEmpty()) {
        std::error_code reportedByTheWrite;
        std::filesystem::create_directories(presetFolder(), reportedByTheWrite);
        savePreset(presetFolder() /
                   (QUrl::toPercentEncoding(name, " ", ".").toStdString() + ".json"));
    }
}

std::filesystem::path SettingsHeader::presetFolder() const {
    return userFolder("presets") / document_->request().analysis->command;
}

}  // namespace tactus::app
