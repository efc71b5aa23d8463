#include "widgets/theme.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <array>
#include <cmath>

namespace tactus::widgets {
namespace {

/// Tints a one-colour SVG when it is drawn, so that icons follow a change of theme.
class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QIcon shape) : shape_(std::move(shape)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        const QSize pixels = rect.size() * painter->device()->devicePixelRatio();
        painter->drawPixmap(rect, pixmap(pixels, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap pixmap = shape_.pixmap(size, 1.0);
        if (!pixmap.isNull()) {
            const Theme theme = Theme::current();
            QPainter painter(&pixmap);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(pixmap.rect(),
                             withAlpha(mode == QIcon::Selected ? theme.paper : theme.ink,
                                       mode == QIcon::Disabled ? 0.3 : 0.9));
        }
        return pixmap;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(shape_); }

private:
    QIcon shape_;
};

}  // namespace

Theme Theme::light() {
    return {.paper = 0xffffff,
            .ink = 0x1c2128,
            .faintInk = 0x5b6570,
            .grid = 0xe6e9ed,
            .accent = 0x0067a5};
}

Theme Theme::dark() {
    return {.isDark = true,
            .paper = 0x181b20,
            .ink = 0xe4e8ec,
            .faintInk = 0x9aa4af,
            .grid = 0x2c3138,
            .accent = 0x4ea8e6};
}

Theme Theme::current() {
    const QPalette palette = QGuiApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness()
               ? dark()
               : light();
}

QColor Theme::colour(layout::Colour name) const {
    // Okabe and Ito's hues for colour-blind readers, shaded to stand out on each background.
    constexpr std::array<QRgb, 7> onLight{0x0072b2, 0xd98e00, 0x009e73, 0xc2679b,
                                          0x3fa3dc, 0xd55e00, 0xa39a0a};
    constexpr std::array<QRgb, 7> onDark{0x4a9fe0, 0xf0ab22, 0x26bf94, 0xdb8fb9,
                                         0x8fd3fa, 0xf27a2e, 0xf0e442};
    switch (name) {
        case layout::Colour::Ink:
            return ink;
        case layout::Colour::Muted:
            return blend(faintInk, paper, 0.3);
        default:
            return (isDark ? onDark : onLight).at(static_cast<std::size_t>(name));
    }
}

QPalette Theme::palette() const {
    const QColor window = isDark ? 0x23272e : 0xf3f4f6;
    QPalette palette(isDark ? QColor(0x2f343c) : window, window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, blend(ink, window, 0.6));
    }
    palette.setColor(QPalette::Base, paper);
    palette.setColor(QPalette::ToolTipBase, paper);
    palette.setColor(QPalette::AlternateBase, blend(paper, window, 0.6));
    palette.setColor(QPalette::PlaceholderText, faintInk);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, paper);
    palette.setColor(QPalette::Link, accent);
    return palette;
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QIcon themedIcon(const QString& name) {
    return QIcon(new TintedIcon(QIcon(":/icons/" + name + ".svg")));
}

}  // namespace tactus::widgets
