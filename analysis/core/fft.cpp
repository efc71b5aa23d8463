#include "analysis/core/fft.h"

#include <fftw3.h>

#include <algorithm>
#include <bit>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

namespace tactus {
namespace {

// A plan runs on any arrays that are aligned like those it was made with, to 16 bytes.
static_assert(__STDCPP_DEFAULT_NEW_ALIGNMENT__ >= 16);

template <class Real>
struct Fftw;

template <>
struct Fftw<float> {
    using Plan = fftwf_plan_s;
    using Complex = fftwf_complex;
    static constexpr auto planForward = fftwf_plan_dft_r2c_1d;
    static constexpr auto planInverse = fftwf_plan_dft_c2r_1d;
    static constexpr auto forward = fftwf_execute_dft_r2c;
    static constexpr auto inverse = fftwf_execute_dft_c2r;
    static constexpr auto destroy = fftwf_destroy_plan;
};

template <>
struct Fftw<double> {
    using Plan = fftw_plan_s;
    using Complex = fftw_complex;
    static constexpr auto planForward = fftw_plan_dft_r2c_1d;
    static constexpr auto planInverse = fftw_plan_dft_c2r_1d;
    static constexpr auto forward = fftw_execute_dft_r2c;
    static constexpr auto inverse = fftw_execute_dft_c2r;
    static constexpr auto destroy = fftw_destroy_plan;
};

enum class Direction : char { Forward, Inverse };

/// FFTW's planner is not thread-safe, but running a finished plan is. Plans are estimated, not
/// measured, so that results are the same from run to run.
template <class Real>
auto* planFor(Direction direction, int size, Real* signal, typename Fftw<Real>::Complex* bins) {
    using Library = Fftw<Real>;
    static std::mutex mutex;
    static std::map<std::pair<Direction, int>, std::shared_ptr<typename Library::Plan>> plans;
    const std::scoped_lock lock(mutex);
    auto& plan = plans[{direction, size}];
    if (!plan) {
        plan.reset(direction == Direction::Forward
                       ? Library::planForward(size, signal, bins, FFTW_ESTIMATE)
                       : Library::planInverse(size, bins, signal, FFTW_ESTIMATE),
                   Library::destroy);
    }
    return plan.get();
}

}  // namespace

std::size_t fastFftSize(std::size_t atLeast) {
    const std::size_t eighth = std::bit_ceil(std::max<std::size_t>(atLeast, 16)) / 8;
    for (const std::size_t eighths : {5, 6}) {
        if (eighths * eighth >= atLeast) {
            return eighths * eighth;
        }
    }
    return 8 * eighth;
}

template <class Real>
Spectrum<Real> fft(std::vector<Real> signal, std::size_t size) {
    signal.resize(size);
    Spectrum<Real> spectrum((size / 2) + 1);
    auto* bins = reinterpret_cast<typename Fftw<Real>::Complex*>(spectrum.data());
    Fftw<Real>::forward(planFor(Direction::Forward, static_cast<int>(size), signal.data(), bins),
                        signal.data(), bins);
    return spectrum;
}

template <class Real>
std::vector<Real> inverseFft(Spectrum<Real> spectrum, std::size_t size) {
    spectrum.resize((size / 2) + 1);
    std::vector<Real> signal(size);
    auto* bins = reinterpret_cast<typename Fftw<Real>::Complex*>(spectrum.data());
    Fftw<Real>::inverse(planFor(Direction::Inverse, static_cast<int>(size), signal.data(), bins),
                        bins, signal.data());
    const Real scale = 1 / static_cast<Real>(size);
    for (Real& sample : signal) {
        sample *= scale;
    }
    return signal;
}

template Spectrum<float> fft(std::vector<float>, std::size_t);
template Spectrum<double> fft(std::vector<double>, std::size_t);
template std::vector<float> inverseFft(Spectrum<float>, std::size_t);
template std::vector<double> inverseFft(Spectrum<double>, std::size_t);

}  // namespace tactus
