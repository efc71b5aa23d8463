#include <QGridLayout>
#include <QLineEdit>
#include <QLocale>
#include <QSlider>
#include <algorithm>
#include <cmath>

#include "widgets/language.h"
#include "widgets/settings/setting_control.h"

namespace tactus::widgets {
namespace {

/// Takes the locale's decimal sign or a point. Grouping is refused: 1.000 must not be a thousand.
std::optional<double> typedNumber(QString text) {
    bool isNumber = false;
    const double number = text.replace(QLocale().decimalPoint(), ".").toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

class NumberControl : public SettingControl {
public:
    NumberControl(const Setting& setting, QWidget* parent) : SettingControl(setting, parent) {
        field_->setPlaceholderText(SettingControl::tr("auto"));
        field_->setAlignment(Qt::AlignRight);
        field_->setFixedWidth(fontMetrics().horizontalAdvance("0000.0000") + 8);
        adopt(field_);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(0);
        grid->addWidget(newLabel(), 0, 0);
        grid->addWidget(field_, 0, 1);
        connect(field_, &QLineEdit::editingFinished, this, &NumberControl::commitTyped);
        if (setting.slider) {
            grid->addWidget(newSlider(), 1, 0, 1, 2);
        }
    }

    void showValue(const Value& value) override {
        if (value == std::exchange(value_, value) && field_->isModified()) {
            return;
        }
        const auto* number = std::get_if<double>(&value);
        constexpr int everyTypedDigit = 14;
        field_->setText(number ? shown(Text::number(*number, everyTypedDigit)) : QString());
        field_->setCursorPosition(0);
        if (slider_ && !slider_->isSliderDown()) {
            const QSignalBlocker quiet(slider_);
            slider_->setValue(
                positionOf(number ? *number : automatic_.value_or(setting().slider->from)));
        }
    }

    /// The first value is the one that the analysis chose for itself.
    void suggest(const QStringList& /*names*/, const QStringList& values) override {
        automatic_ = typedNumber(values.value(0));
        field_->setPlaceholderText(automatic_ ? shown(Text::number(*automatic_))
                                              : SettingControl::tr("auto"));
        showValue(Value(value_));
    }

private:
    [[nodiscard]] bool isWhole() const { return setting().kind == Setting::Kind::Integer; }

    [[nodiscard]] double spread(double number) const {
        const double least = setting().slider->from;
        return setting().logarithmic ? std::log(std::max(number, least) / least) : number - least;
    }

    [[nodiscard]] int positionOf(double number) const {
        const double share = std::clamp(spread(number) / spread(setting().slider->to), 0.0, 1.0);
        return qRound(share * slider_->maximum());
    }

    [[nodiscard]] double numberAt(int position) const {
        const Range range = *setting().slider;
        const double along = spread(range.to) * position / slider_->maximum();
        return setting().logarithmic ? range.from * std::exp(along) : range.from + along;
    }

    QSlider* newSlider() {
        constexpr double mostPositions = 200;
        const bool stepsByOne = isWhole() && !setting().logarithmic;
        slider_ = new QSlider(Qt::Horizontal);
        slider_->setMaximum(qRound(stepsByOne ? std::min(setting().slider->length(), mostPositions)
                                              : mostPositions));
        adopt(slider_, "-slider");
        connect(slider_, &QSlider::sliderPressed, this, [this] { gesture_ = newGesture(); });
        connect(slider_, &QSlider::sliderReleased, this, &SettingControl::gestureEnded);
        connect(slider_, &QSlider::valueChanged, this, [this](int position) {
            const int gesture = slider_->isSliderDown() ? gesture_ : 0;
            request(draggedValue(numberAt(position), setting()), gesture);
        });
        return slider_;
    }

    void commitTyped() {
        if (!field_->isModified()) {
            return;
        }
        field_->setModified(false);
        const QString typed = field_->text().trimmed();
        if (const auto number = typedNumber(typed)) {
            const double allowed =
                std::clamp(*number, setting().allowed.from, setting().allowed.to);
            request(isWhole() ? std::round(allowed) : allowed);
        } else if (typed.isEmpty()) {
            request({});
        }
        showValue(Value(value_));
    }

    QLineEdit* field_ = new QLineEdit;
    QSlider* slider_ = nullptr;
    Value value_;
    std::optional<double> automatic_;
    int gesture_ = 0;
};

}  // namespace

SettingControl* newNumberControl(const Setting& setting, QWidget* parent) {
    return new NumberControl(setting, parent);
}

}  // namespace tactus::widgets
