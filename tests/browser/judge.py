"""Plays, over REST, the parts of a Werewolf game that a browser test is not about."""

from tests.rest import bearer
from tests.running import eventually


class Judge:
    def __init__(self, site, token, dm):
        self.http, self.headers = site.http, bearer(token)
        self.url = f"/api/v1/sessions/{dm.url.split('/')[4]}"

    def view(self):
        return self.http.get(f"{self.url}/view/", headers=self.headers).raise_for_status().json()

    def act(self, action_type, seat=None, **data):
        body = {"actionType": action_type, "actionData": data, "seat": seat}
        response = self.http.post(f"{self.url}/actions/", json=body, headers=self.headers)
        assert response.status_code == 200, response.text

    def offered(self):
        """Every action that the DM or an awaited seat has now."""
        view = self.view()
        prompts = view["prompts"] + view["extras"] + view["dm"]["waiting"]
        return {action["actionType"] for prompt in prompts for action in prompt["actions"]}

    def hurry_to(self, action_type):
        """Everyone passes until that action is on offer."""
        shortcuts = [action_type, "SKIP_SPEECHES", "NEXT_STEP", "FORCE_STEP"]

        def arrived():
            offered = self.offered()
            step = next((each for each in shortcuts if each in offered), None)
            if step and step != action_type:
                self.act(step)
            return step == action_type

        eventually(arrived, seconds=60)
