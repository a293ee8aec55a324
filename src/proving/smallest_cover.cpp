#include "proving/smallest_cover.hpp"

#include <memory>
#include <unordered_map>

#include "search/solver/budget.hpp"

#ifdef MINOLAB_HAS_GLPK
#include <glpk.h>
#endif

namespace minolab::proving {
namespace {

using SolutionList = std::vector<search::DistinctSolution>;
/// The solutions that serve some queue, in order: one of them must be chosen.
using Need = std::vector<int>;

template <class Visit>
void forEachQueue(const search::QueueSet& queues, Visit visit) {
    for (std::size_t word = 0; word < queues.words().size(); ++word) {
        for (std::uint64_t left = queues.words()[word]; left != 0; left &= left - 1) {
            visit(word * search::QueueSet::kWordBits + std::countr_zero(left));
        }
    }
}

/// Queues with the same solutions make one need. The shortest come first.
std::vector<Need> listNeeds(const SolutionList& solutions) {
    std::vector<std::uint64_t> signatures(solutions.front().queues.words().size() *
                                          search::QueueSet::kWordBits);
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        forEachQueue(solutions[i].queues,
                     [&](std::size_t queue) { signatures[queue] += scramble(i + 1); });
    }
    std::unordered_map<std::uint64_t, std::size_t> known{{0, 0}};
    std::vector<Need> needs;
    for (std::size_t queue = 0; queue < signatures.size(); ++queue) {
        if (!known.emplace(signatures[queue], queue).second) {
            continue;
        }
        Need& need = needs.emplace_back();
        for (std::size_t i = 0; i < solutions.size(); ++i) {
            if (solutions[i].queues.has(queue)) {
                need.push_back(static_cast<int>(i));
            }
        }
    }
    std::ranges::stable_sort(needs, {}, &Need::size);
    return needs;
}

/// Whatever meets a need also meets any that includes it.
void dropImpliedNeeds(std::vector<Need>& needs, const search::Budget& budget) {
    std::vector<Need> kept;
    for (Need& need : needs) {
        if (budget.isUsedUp() || std::ranges::none_of(kept, [&](const Need& shorter) {
                return std::ranges::includes(need, shorter);
            })) {
            kept.push_back(std::move(need));
        }
    }
    needs = std::move(kept);
}

/// Takes the solution that meets the most needs, until none is left.
std::vector<std::size_t> coverGreedily(std::vector<Need> needs, std::size_t solutions) {
    std::vector<int> met(solutions);
    for (const Need& need : needs) {
        std::ranges::for_each(need, [&](int solution) { ++met[solution]; });
    }
    std::vector<std::size_t> chosen;
    while (!needs.empty()) {
        const auto best = static_cast<int>(std::ranges::max_element(met) - met.begin());
        chosen.push_back(best);
        std::erase_if(needs, [&](const Need& need) {
            const bool isMet = std::ranges::binary_search(need, best);
            for (std::size_t i = 0; isMet && i < need.size(); ++i) {
                --met[need[i]];
            }
            return isMet;
        });
    }
    std::ranges::sort(chosen);
    return chosen;
}

#ifdef MINOLAB_HAS_GLPK

/// GLPK counts from 1, and leaves the first place of each array unused.
void stateCoverProblem(glp_prob* problem, const std::vector<Need>& needs, int solutions) {
    glp_add_cols(problem, solutions);
    for (int column = 1; column <= solutions; ++column) {
        glp_set_col_kind(problem, column, GLP_BV);
        glp_set_obj_coef(problem, column, 1);
    }
    const std::vector<double> ones(solutions + 1U, 1);
    for (const Need& need : needs) {
        std::vector<int> columns{0};
        std::ranges::for_each(need, [&](int solution) { columns.push_back(solution + 1); });
        const int row = glp_add_rows(problem, 1);
        glp_set_row_bnds(problem, row, GLP_LO, 1, 0);
        glp_set_mat_row(problem, row, static_cast<int>(need.size()), columns.data(), ones.data());
    }
}

void improve(SmallestCover& cover, const std::vector<Need>& needs, int solutions, double seconds,
             search::Budget& budget) {
    const auto release = [](glp_prob* finished) {
        glp_delete_prob(finished);
        glp_free_env();
    };
    const std::unique_ptr<glp_prob, decltype(release)> problem(glp_create_prob(), release);
    stateCoverProblem(problem.get(), needs, solutions);
    glp_iocp options;
    glp_init_iocp(&options);
    options.msg_lev = GLP_MSG_OFF;
    options.presolve = GLP_ON;
    options.br_tech = GLP_BR_MFV;  // Pseudocosts take seconds to start, whatever the limit.
    options.tm_lim = static_cast<int>(std::clamp(1000 * (seconds - budget.seconds()), 1.0, 2e9));
    options.cb_info = &budget;
    options.cb_func = [](glp_tree* tree, void* info) {
        if (static_cast<const search::Budget*>(info)->isUsedUp()) {
            glp_ios_terminate(tree);
        }
    };
    glp_intopt(problem.get(), &options);
    const int status = glp_mip_status(problem.get());
    std::vector<std::size_t> chosen;
    for (int column = 1; column <= solutions; ++column) {
        if (glp_mip_col_val(problem.get(), column) > 0.5) {
            chosen.push_back(column - 1U);
        }
    }
    if ((status == GLP_OPT || status == GLP_FEAS) && chosen.size() <= cover.chosen.size()) {
        cover = {std::move(chosen), status == GLP_OPT};
    }
}

#endif

}  // namespace

SmallestCover findSmallestCover(const SolutionList& solutions, double seconds, Progress& progress) {
    if (solutions.empty()) {
        return {.isProved = true};
    }
    search::Budget budget({.seconds = seconds}, progress);
    std::vector<Need> needs = listNeeds(solutions);
    dropImpliedNeeds(needs, budget);
    SmallestCover cover{coverGreedily(needs, solutions.size())};
    cover.isProved = cover.chosen.size() == 1;
#ifdef MINOLAB_HAS_GLPK
    if (!cover.isProved && !budget.isUsedUp()) {
        improve(cover, needs, static_cast<int>(solutions.size()), seconds, budget);
    }
#endif
    return cover;
}

}  // namespace minolab::proving
