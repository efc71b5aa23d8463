#include "app/report/pdf_report.h"

#include <QAbstractTextDocumentLayout>
#include <QEventLoop>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextDocument>
#include <algorithm>
#include <utility>

#include "analysis/layout/cells.h"

namespace tactus::app {

/// Takes the place of QTextDocument's own image handler, which would turn figures into pixels.
class VectorFigures : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    QSizeF intrinsicSize(QTextDocument* document, int /*position*/,
                         const QTextFormat& format) override {
        const QSizeF size(format.toImageFormat().width(), format.toImageFormat().height());
        return size.scaled((document->pageSize() * 0.98).boundedTo(size), Qt::KeepAspectRatio);
    }

    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* /*document*/,
                    int /*position*/, const QTextFormat& format) override {
        const QString base64 = format.toImageFormat().name().mid(io::svgAddressPrefix.size());
        QSvgRenderer(QByteArray::fromBase64(base64.toLatin1())).render(painter, rect);
    }
};

namespace {

/// The characters that a column needs if only its words may wrap, and a gutter.
qsizetype widthOf(const layout::Table& table, std::size_t column, const Language& language) {
    constexpr qsizetype gutter = 3;
    constexpr qsizetype enoughForProse = 30;
    const auto inWords = [&](const Text& text) {
        return QString::fromStdString(text.str(language));
    };
    qsizetype width =
        std::ranges::max(inWords(table.columns[column].title).split(' '), {}, &QString::size)
            .size();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const QString cell = inWords(table.textAt(row, column));
        width = std::max(width, std::min(cell.size(), enoughForProse));
    }
    return width + gutter;
}

/// Each part starts with the first two columns again, and an uncertainty stays beside its value.
void splitToPageWidth(const layout::Table& table, const Language& language,
                      std::vector<layout::Table>& parts) {
    constexpr qsizetype charactersInLine = 108;
    const std::size_t first = parts.size();
    std::vector<std::size_t> columns;
    qsizetype width = 0;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const qsizetype own = widthOf(table, column, language);
        if (column > 2 && width + own > charactersInLine &&
            !table.columns[column].title.str().starts_with("±")) {
            parts.push_back(layout::columnsOf(table, std::exchange(columns, {0, 1})));
            width = widthOf(table, 0, language) + widthOf(table, 1, language);
        }
        columns.push_back(column);
        width += own;
    }
    parts.push_back(layout::columnsOf(table, columns));
    for (std::size_t part = first + 1; part < parts.size(); ++part) {
        parts[part].title = tr("Further columns");
    }
}

void fitToPaper(io::ReportSection& section, const Language& language) {
    constexpr std::size_t mostRows = 1000;
    for (layout::Table& table : std::exchange(section.tables, {})) {
        if (table.rows.size() > mostRows) {
            table.title = tr("%1: the first %2 of %3 rows. HTML and CSV hold them all.")
                              .arg(table.title)
                              .arg(mostRows)
                              .arg(table.rows.size());
            table = layout::firstRowsOf(table, mostRows);
        }
        splitToPageWidth(layout::withoutEmptyColumns(table), language, section.tables);
    }
}

}  // namespace

void printReport(io::Report report, const Language& language, QIODevice& file,
                 const Progress& progress) {
    constexpr int screenDotsPerInch = 96;
    constexpr double footerHeight = 24;
    QPdfWriter pdf(&file);
    pdf.setResolution(screenDotsPerInch);
    pdf.setPageLayout({QPageSize(QPageSize::A4),
                       QPageLayout::Portrait,
                       {14, 14, 14, 10},
                       QPageLayout::Millimeter});
    pdf.setTitle(QString::fromStdString(report.title.str(language)));
    pdf.setCreator("Tactus");

    for (io::ReportSection& section : report.sections) {
        fitToPaper(section, language);
    }
    const QString footer = QString::fromStdString(std::exchange(report.footer, {}).str(language));
    const QEventLoop forTimers;  // The layout of a document starts some, on whichever thread.
    VectorFigures figures;
    QTextDocument document;
    QFont font = document.defaultFont();
    font.setPointSizeF(8.5);
    document.setDefaultFont(font);
    document.setUseDesignMetrics(true);
    document.setDocumentMargin(0);
    document.documentLayout()->setPaintDevice(&pdf);
    document.documentLayout()->registerHandler(QTextFormat::ImageObject, &figures);
    const QRectF page(0, 0, pdf.width(), pdf.height() - footerHeight);
    document.setPageSize(page.size());
    document.setHtml(QString::fromStdString(io::htmlOf(report, language)));

    QPainter painter(&pdf);
    painter.setFont(font);
    for (int index = 0; index < document.pageCount(); ++index) {
        progress.report(static_cast<double>(index) / document.pageCount());
        if (index > 0) {
            pdf.newPage();
        }
        painter.drawText(QRect(0, 0, pdf.width(), pdf.height()), Qt::AlignBottom | Qt::AlignRight,
                         QString("%1 / %2").arg(index + 1).arg(document.pageCount()));
        painter.drawText(QRect(0, 0, pdf.width(), pdf.height()), Qt::AlignBottom, footer);
        painter.save();
        painter.translate(0, -index * page.height());
        document.drawContents(&painter, page.translated(0, index * page.height()));
        painter.restore();
    }
}

}  // namespace tactus::app

#include "pdf_report.moc"
