#include "app/report/pdf_report.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextDocument>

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

void shortenForPaper(io::ReportSection& section) {
    constexpr std::size_t mostRows = 1000;
    for (layout::Table& table : section.tables) {
        if (table.rows.size() > mostRows) {
            table.title = tr("%1: the first %2 of %3 rows. HTML and CSV hold them all.")
                              .arg(table.title)
                              .arg(mostRows)
                              .arg(table.rows.size());
            table.rows.resize(mostRows);
        }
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

    std::ranges::for_each(report.sections, shortenForPaper);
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
        painter.save();
        painter.translate(0, -index * page.height());
        document.drawContents(&painter, page.translated(0, index * page.height()));
        painter.restore();
    }
}

}  // namespace tactus::app

#include "pdf_report.moc"
