#include "analysis/sound/geometry/bundle.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <algorithm>
#include <cmath>

namespace tactus::sound {
namespace {

constexpr int perDevice = 5;
/// Cauchy weights halve at this many times the noise.
constexpr double outlierNoises = 3;
constexpr int mostAdjustments = 150;
constexpr double settledCostChange = 1e-6;
constexpr double firstDamping = 1e-2;
constexpr double largestDamping = 1e6;

double residualOf(const DeviceUnknowns& device, const SourceUnknowns& source, double arrival) {
    return arrival - source.value[3] - (device.value.head<3>() - source.value.head<3>()).norm() -
           device.value[3] - (device.value[4] * source.elapsed);
}

template <int Size>
double priorCost(const Unknowns<Size>& unknowns) {
    return (unknowns.value - unknowns.prior).cwiseQuotient(unknowns.priorSigma).squaredNorm();
}

/// One arrival, linearised and scaled by the root of its weight.
struct Row {
    Eigen::Matrix<double, perDevice, 1> byDevice;
    Eigen::Vector4d bySource;
    double residual;
};

Row rowOf(const Bundle& bundle, const SourceUnknowns& source, SourceUnknowns::Heard heard) {
    const DeviceUnknowns& device = bundle.devices[heard.device];
    const double residual = residualOf(device, source, heard.arrival);
    const double scale = 1 / std::hypot(bundle.noise, residual / outlierNoises);
    const Eigen::Vector3d ray = (device.value.head<3>() - source.value.head<3>()).normalized();
    Row row{.residual = scale * residual};
    row.byDevice << scale * ray, scale, scale * source.elapsed;
    row.bySource << -scale * ray, scale;
    return row;
}

/// A source's own normal equations, and how they couple to the devices.
struct SourceBlock {
    Eigen::Matrix4d inverse;
    Eigen::Vector4d gradient;
    std::vector<Row> rows;
};

SourceBlock blockOf(const Bundle& bundle, const SourceUnknowns& source, double damping) {
    const Eigen::Vector4d precision = source.priorSigma.array().square().inverse();
    Eigen::Matrix4d normal = precision.asDiagonal();
    SourceBlock block{.gradient = precision.cwiseProduct(source.prior - source.value)};
    for (const auto heard : source.heard) {
        const Row& row = block.rows.emplace_back(rowOf(bundle, source, heard));
        normal += row.bySource * row.bySource.transpose();
        block.gradient += row.bySource * row.residual;
    }
    normal.diagonal().array() += damping / (bundle.noise * bundle.noise);
    block.inverse = normal.inverse();
    return block;
}

/// The normal equations of the devices, with all sources eliminated.
struct ReducedSystem {
    Eigen::MatrixXd normal;
    Eigen::VectorXd gradient;
    std::vector<SourceBlock> blocks;
};

ReducedSystem reduce(const Bundle& bundle, double damping) {
    const Eigen::Index size = perDevice * std::ssize(bundle.devices);
    ReducedSystem system{Eigen::MatrixXd::Zero(size, size), Eigen::VectorXd::Zero(size)};
    for (Eigen::Index i = 0; i < size; ++i) {
        const DeviceUnknowns& device = bundle.devices[i / perDevice];
        const double precision = std::pow(device.priorSigma[i % perDevice], -2);
        system.normal(i, i) = precision + (damping / (bundle.noise * bundle.noise));
        system.gradient[i] = precision * (device.prior - device.value)[i % perDevice];
    }
    for (const SourceUnknowns& source : bundle.sources) {
        const SourceBlock& block = system.blocks.emplace_back(blockOf(bundle, source, damping));
        for (std::size_t i = 0; i < block.rows.size(); ++i) {
            const Row& row = block.rows[i];
            const Eigen::Vector4d lever = block.inverse * row.bySource;
            const Eigen::Index at = perDevice * source.heard[i].device;
            system.gradient.segment<perDevice>(at) +=
                row.byDevice * (row.residual - lever.dot(block.gradient));
            for (std::size_t j = 0; j < block.rows.size(); ++j) {
                const double share = (i == j ? 1 : 0) - lever.dot(block.rows[j].bySource);
                system.normal.block<perDevice, perDevice>(at, perDevice * source.heard[j].device) +=
                    share * row.byDevice * block.rows[j].byDevice.transpose();
            }
        }
    }
    return system;
}

Bundle stepped(Bundle bundle, double damping) {
    const ReducedSystem system = reduce(bundle, damping);
    const Eigen::VectorXd step = system.normal.ldlt().solve(system.gradient);
    for (std::size_t i = 0; i < bundle.devices.size(); ++i) {
        bundle.devices[i].value += step.segment<perDevice>(perDevice * i);
    }
    for (std::size_t k = 0; k < bundle.sources.size(); ++k) {
        const SourceBlock& block = system.blocks[k];
        Eigen::Vector4d gradient = block.gradient;
        for (std::size_t i = 0; i < block.rows.size(); ++i) {
            const auto own = step.segment<perDevice>(perDevice * bundle.sources[k].heard[i].device);
            gradient -= block.rows[i].bySource * block.rows[i].byDevice.dot(own);
        }
        bundle.sources[k].value += block.inverse * gradient;
    }
    return bundle;
}

template <class State, class Step, class Cost>
void descend(State& state, const Step& step, const Cost& costOf) {
    double cost = costOf(state);
    double damping = firstDamping;
    for (int i = 0; i < mostAdjustments && damping < largestDamping; ++i) {
        State next = step(state, damping);
        const double gain = cost - costOf(next);
        if (!(gain > 0)) {
            damping *= 10;
            continue;
        }
        state = std::move(next);
        cost -= gain;
        damping /= 5;
        if (gain < settledCostChange * cost) {
            break;
        }
    }
}

/// The six ways to move or turn all devices together, as columns.
Eigen::MatrixXd rigidMotions(const Bundle& bundle) {
    Eigen::MatrixXd motions = Eigen::MatrixXd::Zero(perDevice * std::ssize(bundle.devices), 6);
    for (std::size_t i = 0; i < bundle.devices.size(); ++i) {
        const Eigen::Vector3d position = bundle.devices[i].value.head<3>();
        for (int axis = 0; axis < 3; ++axis) {
            motions.block<3, 1>(perDevice * i, axis) = Eigen::Vector3d::Unit(axis);
            motions.block<3, 1>(perDevice * i, 3 + axis) =
                Eigen::Vector3d::Unit(axis).cross(position);
        }
    }
    return motions;
}

}  // namespace

double Bundle::costOf(const SourceUnknowns& source) const {
    double sum = priorCost(source);
    for (const auto heard : source.heard) {
        const double scaled = residualOf(devices[heard.device], source, heard.arrival) / noise;
        sum += outlierNoises * outlierNoises * std::log1p(std::pow(scaled / outlierNoises, 2));
    }
    return sum;
}

double Bundle::cost() const {
    double sum = 0;
    for (const DeviceUnknowns& device : devices) {
        sum += priorCost(device);
    }
    for (const SourceUnknowns& source : sources) {
        sum += costOf(source);
    }
    return sum;
}

std::vector<double> Bundle::residuals() const {
    std::vector<double> result;
    for (const SourceUnknowns& source : sources) {
        for (const auto heard : source.heard) {
            result.push_back(residualOf(devices[heard.device], source, heard.arrival));
        }
    }
    return result;
}

void adjust(Bundle& bundle, const Progress& progress) {
    descend(bundle, stepped, [&](const Bundle& state) {
        progress.check();
        return state.cost();
    });
}

void adjustSource(const Bundle& bundle, SourceUnknowns& source) {
    descend(
        source,
        [&](SourceUnknowns state, double damping) {
            const SourceBlock block = blockOf(bundle, state, damping);
            state.value += block.inverse * block.gradient;
            return state;
        },
        [&](const SourceUnknowns& state) { return bundle.costOf(state); });
}

BundleCovariance covarianceOf(const Bundle& bundle, bool freeFrame) {
    ReducedSystem system = reduce(bundle, 0);
    if (freeFrame) {
        const Eigen::MatrixXd motions = rigidMotions(bundle) * (100 / bundle.noise);
        system.normal += motions.lazyProduct(motions.transpose());
    }
    const auto factors = system.normal.ldlt();
    Eigen::MatrixXd joint(system.normal.rows(), system.normal.cols());
    for (Eigen::Index column = 0; column < joint.cols(); ++column) {
        const Eigen::VectorXd unit = Eigen::VectorXd::Unit(joint.rows(), column);
        joint.col(column) = Eigen::VectorXd(factors.solve(unit));
    }
    BundleCovariance covariance;
    for (std::size_t i = 0; i < bundle.devices.size(); ++i) {
        covariance.devices.emplace_back(
            joint.block<perDevice, perDevice>(perDevice * i, perDevice * i));
    }
    for (std::size_t k = 0; k < bundle.sources.size(); ++k) {
        const SourceBlock& block = system.blocks[k];
        const auto& heard = bundle.sources[k].heard;
        Eigen::Matrix4d fromDevices = Eigen::Matrix4d::Zero();
        for (std::size_t i = 0; i < heard.size(); ++i) {
            for (std::size_t j = 0; j < heard.size(); ++j) {
                const auto part = joint.block<perDevice, perDevice>(perDevice * heard[i].device,
                                                                    perDevice * heard[j].device);
                fromDevices += block.rows[i].byDevice.dot(part * block.rows[j].byDevice) *
                               block.rows[i].bySource * block.rows[j].bySource.transpose();
            }
        }
        covariance.sources.emplace_back(block.inverse +
                                        (block.inverse * fromDevices * block.inverse));
    }
    return covariance;
}

void turnToPrincipalAxes(Bundle& bundle) {
    Eigen::Vector3d centre = Eigen::Vector3d::Zero();
    for (const DeviceUnknowns& device : bundle.devices) {
        centre += device.value.head<3>() / static_cast<double>(bundle.devices.size());
    }
    Eigen::Matrix3d spread = Eigen::Matrix3d::Zero();
    for (const DeviceUnknowns& device : bundle.devices) {
        const Eigen::Vector3d arm = device.value.head<3>() - centre;
        spread += arm * arm.transpose();
    }
    Eigen::Matrix3d axes = Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d>()
                               .computeDirect(spread)
                               .eigenvectors()
                               .rowwise()
                               .reverse();
    // Sound cannot tell a scene from its mirror image, so the first device settles each sign.
    for (int axis = 0; axis < 3; ++axis) {
        axes.col(axis) *=
            std::copysign(1.0, axes.col(axis).dot(bundle.devices[0].value.head<3>() - centre));
    }
    const auto turn = [&](auto& unknowns) {
        const Eigen::Vector3d arm = unknowns.value.template head<3>() - centre;
        unknowns.value.template head<3>() = axes.transpose() * arm;
    };
    std::ranges::for_each(bundle.devices, turn);
    std::ranges::for_each(bundle.sources, turn);
}

}  // namespace tactus::sound
