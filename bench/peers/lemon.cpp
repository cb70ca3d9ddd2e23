/* LEMON: its StaticDigraph, the fastest for a graph that does not change, and one Dijkstra object
 * that is run again for each query. It has no A*. */
#include <lemon/dijkstra.h>
#include <lemon/static_graph.h>
#include <memory>
#include <vector>

#include "state_graph.h"

namespace
{

using graph_type = lemon::StaticDigraph;
using cost_map = graph_type::ArcMap<int64_t>;

struct prepared_graph {
    state_graph states;
    graph_type graph;
    cost_map costs{graph};
    mutable lemon::Dijkstra<graph_type, cost_map> dijkstra{graph, costs};
};

graph_type::Node node_at(uint32_t index)
{
    return graph_type::node(static_cast<int>(index));
}

void *prepare(mb_search *search, mb_arena *keep)
{
    auto made = std::make_unique<prepared_graph>();
    const state_graph &states = made->states;
    if (!build_state_graph(search, keep, &made->states))
        return nullptr;
    std::vector<std::pair<int, int>> ends;
    for (const arc *each = states.arcs; each < states.arcs + states.arc_count; each++)
        ends.emplace_back(each->from, each->to);
    const size_t before = heap_bytes();
    made->graph.build(static_cast<int>(states.node_count), ends.begin(), ends.end());
    for (size_t i = 0; i < states.arc_count; i++)
        made->costs[graph_type::arc(static_cast<int>(i))] =
            static_cast<int64_t>(states.arcs[i].cost);
    made->dijkstra.init();
    return charge_heap(keep, before) ? made.release() : nullptr;
}

void solve(mb_search *search)
{
    const auto &own = *static_cast<const prepared_graph *>(search->prepared);
    const graph_type::Node goal = node_at(goal_node(&own.states, search->maze));
    if (!own.dijkstra.run(node_at(start_node(&own.states, search->maze)), goal))
        return;
    std::vector<uint32_t> nodes;
    for (auto node = goal; search->request.want_path && node != lemon::INVALID;
         node = own.dijkstra.predNode(node))
        nodes.push_back(static_cast<uint32_t>(graph_type::index(node)));
    report_nodes(search, &own.states, static_cast<mb_cost>(own.dijkstra.dist(goal)), nodes.data(),
                 nodes.size());
}

void release(void *prepared)
{
    delete static_cast<prepared_graph *>(prepared);
}

const mb_solver dijkstra =
    graph_solver("lemon-dijkstra", "LEMON's Dijkstra", prepare, solve, release);

} // namespace

MB_PLUGIN(&dijkstra);
