#include "widgets/import/import_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "tests/support/suite.h"

namespace tactus::widgets {

class ImportDialogTest : public QObject {
    Q_OBJECT

    static layout::ImportPreview preview() {
        return {.headers = {"n", "<b>u</b>", "v (cm)"},
                .roles = {"-", "u", "v (cm)"},
                .rows = {{"0", "1", "2"}, {"1", "3", "4"}}};
    }

    static void typeOver(QWidget* field, const QString& text) {
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
    }

    static QPushButton* okButton(const QDialog& dialog) {
        return dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    }

private slots:
    void givesBackRolesUnitsAndRate() {
        Settings given;
        given.set("k", 8.0);
        ImportDialog dialog(preview(), Text::verbatim("<i>a.csv</i>"), given);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowExposed(&dialog));
        QCOMPARE(dialog.findChild<QLabel*>("cause")->textFormat(), Qt::PlainText);

        auto* first = dialog.findChild<QComboBox*>("role-0");
        QTest::keyClick(first, Qt::Key_Down);
        QTest::keyClick(first, Qt::Key_Down);
        typeOver(dialog.findChild<QComboBox*>("role-1"), "cart_x");
        typeOver(dialog.findChild<QComboBox*>("role-2"), "cart_y");
        QTest::keyClicks(dialog.findChild<QComboBox*>("unit-1"), "mm");
        typeOver(dialog.findChild<QLineEdit*>("fps"), "29.97");
        QTest::keyClick(dialog.findChild<QComboBox*>("decimal"), Qt::Key_End);
        QTest::mouseClick(okButton(dialog), Qt::LeftButton);

        QCOMPARE(dialog.result(), QDialog::Accepted);
        const Settings settings = dialog.settings();
        QCOMPARE(settings.text("columns"), "frame,cart_x (mm),cart_y (cm)");
        QCOMPARE(settings.number("fps"), 29.97);
        QCOMPARE(settings.text("decimal"), "comma");
        QCOMPARE(settings.number("k"), 8.0);
    }

    void changesNothingUnasked() {
        Settings given;
        given.set("fps", 240.0);
        QVERIFY(ImportDialog(preview(), {}, given).settings() == given);
    }

    void refusesARateOfZero() {
        ImportDialog dialog(preview(), {}, {});
        typeOver(dialog.findChild<QLineEdit*>("fps"), "0");
        QVERIFY(!okButton(dialog)->isEnabled());
    }
};

TACTUS_SUITE(ImportDialogTest)

}  // namespace tactus::widgets

#include "import_dialog_test.moc"
