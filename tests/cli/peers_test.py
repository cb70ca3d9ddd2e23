import os
import unittest

from drive import BUILD, UNAIMED, Case, lines_of, skip_all

PEERS = sorted((BUILD / "peers").glob("*.so"))
if not PEERS:
    skip_all("no peer library was found when this was built")


class Peers(Case):
    def test_each_peer_passes_the_referee_and_counts_its_graph_as_preparation(self):
        self.assertGreaterEqual(len(PEERS), int(os.environ.get("MAZEBENCH_PEERS_EXPECTED", 1)))
        self.gen("rooms.map", "rooms", 40, "--queries", 20)
        for peer in PEERS:
            listed = [
                line["name"] for line in lines_of(self.mb("list", "--plugin", peer, "--json"))
            ]
            names = ",".join(name for name in listed if name.startswith(peer.stem))
            words = "--plugin", peer, "--solvers", names
            line = self.last("check", "rooms.map.scen", "--random", 1000, *UNAIMED, *words)
            self.assertEqual((line["checked"], line["unfinished"]), (1020, 0))
            line = self.last("bench", "rooms.map.scen", "--seconds", 0.001, *words)
            self.assertGreater(line["prepare_ns"]["min"], 0)
            self.assertGreater(line["prepared_bytes"], 0)


unittest.main()
