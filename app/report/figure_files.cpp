#include "app/report/figure_files.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "analysis/core/error.h"

namespace tactus::app {
namespace {

constexpr int screenDotsPerInch = 96;

void drawOn(QPaintDevice& device, QSize size, const Drawing& draw) {
    QPainter painter(&device);
    painter.fillRect(QRect(QPoint(), size), Qt::white);
    draw(painter);
}

}  // namespace

QByteArray figureFile(const std::string& extension, QSize size, const QString& title,
                      const Drawing& draw) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (extension == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(screenDotsPerInch);
        svg.setSize(size);
        svg.setViewBox(QRect(QPoint(), size));
        svg.setTitle(title.toHtmlEscaped());  // Qt 6.4 writes it as it is.
        drawOn(svg, size, draw);
        // Readers may not have this machine's font.
        static const QRegularExpression family(R"re( font-family="([^"]*)")re");
        return QString(bytes.data()).replace(family, R"( font-family="\1, sans-serif")").toUtf8();
    }
    if (extension == "pdf") {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(screenDotsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(size) / screenDotsPerInch, QPageSize::Inch, {},
                                  QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setTitle(title);
        drawOn(pdf, size, draw);
    } else if (extension == "png") {
        constexpr int sharpness = 2;
        QImage image(size * sharpness, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        drawOn(image, size, draw);
        image.save(&bytes, "PNG");
    } else {
        throw UsageError(tr("A figure is saved as svg, pdf or png."));
    }
    return bytes.data();
}

}  // namespace tactus::app
