#include "io/media/spooled_audio.h"

#include <Eigen/Core>
#include <QDir>
#include <QStandardPaths>
#include <array>
#include <limits>

#include "analysis/core/error.h"
#include "io/media/samples.h"

namespace tactus::io {
namespace {

/// 85 ms at 48 kHz: short enough that one loud sound does not coarsen the quiet around it.
constexpr std::int64_t spoolBlockLength = 4096;
constexpr qint64 countBytes = sizeof(std::int16_t);
using SpoolCounts = std::array<std::int16_t, spoolBlockLength>;

/// The smallest power of two whose 16-bit multiples span the samples; 0 for silence.
float stepFor(const std::vector<float>& samples) {
    constexpr float faintest = 1e-20F;
    using Limits = std::numeric_limits<std::int16_t>;
    const Eigen::Map<const Eigen::ArrayXf> values(samples.data(), std::ssize(samples));
    const double least = std::max<double>(values.maxCoeff() / double{Limits::max()},
                                          values.minCoeff() / double{Limits::min()});
    return least < faintest ? 0 : static_cast<float>(std::exp2(std::ceil(std::log2(least))));
}

QString cacheFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tactus";
}

}  // namespace

std::int64_t SpooledAudio::length() const {
    return (std::ssize(blocks_) * spoolBlockLength) + std::ssize(tail_);
}

void SpooledAudio::append(std::span<const float> samples) {
    while (!samples.empty()) {
        const auto part =
            samples.first(std::min(std::ssize(samples), spoolBlockLength - std::ssize(tail_)));
        tail_.insert(tail_.end(), part.begin(), part.end());
        samples = samples.subspan(part.size());
        if (std::ssize(tail_) == spoolBlockLength) {
            storeTail();
        }
    }
}

void SpooledAudio::appendSilence(std::int64_t count) {
    const std::int64_t end = length() + count;
    if (end / spoolBlockLength > std::ssize(blocks_)) {
        tail_.resize(spoolBlockLength);
        storeTail();
        blocks_.resize(end / spoolBlockLength);
    }
    tail_.resize(end % spoolBlockLength);
}

void SpooledAudio::storeTail() {
    const float step = stepFor(tail_);
    blocks_.push_back({.step = step, .offset = stored_});
    if (step > 0) {
        SpoolCounts counts;
        std::ranges::transform(tail_, counts.begin(), [scale = 1 / step](float sample) {
            return static_cast<std::int16_t>((sample * scale) + std::copysign(0.5F, sample));
        });
        if (stored_ < samplesInMemory_) {
            memory_.insert(memory_.end(), counts.begin(), counts.end());
        } else {
            spill(counts);
        }
        stored_ += spoolBlockLength;
    }
    tail_.clear();
}

void SpooledAudio::spill(std::span<const std::int16_t> counts) {
    if (!file_.isOpen()) {
        QDir().mkpath(cacheFolder());
        file_.setFileTemplate(cacheFolder() + "/sound-XXXXXX");
        file_.open();
    }
    const auto bytes = static_cast<qint64>(counts.size_bytes());
    if (!file_.isOpen() || !file_.seek((stored_ - std::ssize(memory_)) * countBytes) ||
        file_.write(reinterpret_cast<const char*>(counts.data()), bytes) != bytes ||
        !file_.flush()) {
        throw InputError(tr("Cannot keep the decoded sound in %1: %2")
                             .arg(cacheFolder().toStdString())
                             .arg(file_.errorString().toStdString()));
    }
}

void SpooledAudio::read(std::int64_t first, std::span<float> samples) const {
    clipToRecording(first, samples, length());
    while (!samples.empty()) {
        const std::int64_t block = first / spoolBlockLength;
        const std::int64_t within = first % spoolBlockLength;
        const auto part = samples.first(std::min(std::ssize(samples), spoolBlockLength - within));
        if (block < std::ssize(blocks_)) {
            readBlock(blocks_[block], within, part);
        } else {
            std::copy_n(tail_.begin() + within, part.size(), part.begin());
        }
        first += std::ssize(part);
        samples = samples.subspan(part.size());
    }
}

void SpooledAudio::readBlock(const Block& block, std::int64_t first,
                             std::span<float> samples) const {
    if (block.step == 0) {
        std::ranges::fill(samples, 0);
        return;
    }
    SpoolCounts counts;
    if (block.offset < std::ssize(memory_)) {
        std::copy_n(memory_.begin() + block.offset + first, samples.size(), counts.begin());
    } else {
        const qint64 bytes = std::ssize(samples) * countBytes;
        const std::scoped_lock lock(mutex_);
        if (!file_.seek((block.offset + first - std::ssize(memory_)) * countBytes) ||
            file_.read(reinterpret_cast<char*>(counts.data()), bytes) != bytes) {
            throw InputError(
                tr("Cannot read the decoded sound back from %1.").arg(cacheFolder().toStdString()));
        }
    }
    std::transform(counts.begin(), counts.begin() + std::ssize(samples), samples.begin(),
                   [step = block.step](std::int16_t count) { return count * step; });
}

}  // namespace tactus::io
