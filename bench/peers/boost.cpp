/* Boost Graph: a compressed sparse row graph, which it recommends for graphs that do not change,
 * and an exception from the visitor, which is its way to stop at the goal. */
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <memory>
#include <vector>

#include "state_graph.h"

namespace
{

struct weight {
    int64_t cost;
};

using graph_type = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, weight,
                                                      boost::no_property, uint32_t, uint32_t>;

struct prepared_graph {
    state_graph states;
    graph_type graph;
    mutable std::vector<uint32_t> parents;
    mutable std::vector<int64_t> costs, ranks;
    mutable std::vector<boost::default_color_type> colours;
};

struct stop {
};

template <class base> struct stop_at_goal : base {
    mb_search *search;
    uint32_t goal;

    void examine_vertex(uint32_t node, const graph_type &) const
    {
        if (node == goal || !mb_count_work(search, 1))
            throw stop();
    }
};

void *prepare(mb_search *search, mb_arena *keep)
{
    auto made = std::make_unique<prepared_graph>();
    const state_graph &states = made->states;
    if (!build_state_graph(search, keep, &made->states))
        return nullptr;
    std::vector<std::pair<uint32_t, uint32_t>> ends;
    std::vector<weight> weights;
    for (const arc *each = states.arcs; each < states.arcs + states.arc_count; each++) {
        ends.emplace_back(each->from, each->to);
        weights.push_back({static_cast<int64_t>(each->cost)});
    }
    const size_t before = heap_bytes();
    made->graph = graph_type(boost::edges_are_sorted, ends.begin(), ends.end(), weights.begin(),
                             states.node_count, static_cast<uint32_t>(ends.size()));
    made->parents.resize(states.node_count);
    made->costs.resize(states.node_count);
    made->ranks.resize(states.node_count);
    made->colours.resize(states.node_count);
    return charge_heap(keep, before) ? made.release() : nullptr;
}

void report(mb_search *search, const prepared_graph &own, uint32_t goal)
{
    std::vector<uint32_t> nodes = {goal};
    while (search->request.want_path && own.parents[nodes.back()] != nodes.back())
        nodes.push_back(own.parents[nodes.back()]);
    report_nodes(search, &own.states, static_cast<mb_cost>(own.costs[goal]), nodes.data(),
                 nodes.size());
}

template <bool is_guided> void solve(mb_search *search)
{
    const auto &own = *static_cast<const prepared_graph *>(search->prepared);
    const mb_maze *maze = search->maze;
    const uint32_t start = start_node(&own.states, maze), goal = goal_node(&own.states, maze);
    const auto maps = boost::weight_map(get(&weight::cost, own.graph));
    try {
        if constexpr (is_guided)
            boost::astar_search(
                own.graph, start,
                [&](uint32_t node) {
                    return static_cast<int64_t>(
                        maze->rules->heuristic(maze, own.states.states[node]));
                },
                maps.predecessor_map(own.parents.data())
                    .distance_map(own.costs.data())
                    .rank_map(own.ranks.data())
                    .color_map(own.colours.data())
                    .visitor(stop_at_goal<boost::default_astar_visitor>{{}, search, goal}));
        else
            boost::dijkstra_shortest_paths_no_color_map(
                own.graph, start,
                maps.predecessor_map(own.parents.data())
                    .distance_map(own.costs.data())
                    .visitor(stop_at_goal<boost::default_dijkstra_visitor>{{}, search, goal}));
    } catch (const stop &) {
        report(search, own, goal);
    }
}

void release(void *prepared)
{
    delete static_cast<prepared_graph *>(prepared);
}

const mb_solver dijkstra =
    graph_solver("boost-dijkstra", "Boost Graph's Dijkstra", prepare, solve<false>, release);
const mb_solver astar =
    graph_solver("boost-astar", "Boost Graph's A*", prepare, solve<true>, release);

} // namespace

MB_PLUGIN(&dijkstra, &astar);
