import numpy as np
import pytest

from rpg.level.map_properties import WEATHERS, Climate
from rpg.view.stage.weather.particles import MARGIN, MOST_PARTICLES, PARTICLE_KINDS, Particles
from rpg.view.stage.weather.state import FADE_SECONDS, WeatherState
from tests.pictures import play, thing
from tests.stage.screen import Screen, field, same

TICK = 1 / 60


def falling(kind, size=(400, 300), intensity=1):
    particles = Particles(PARTICLE_KINDS[kind], np.random.default_rng(1))
    particles.fill(size, intensity)
    return particles


def climate(**values):
    return Climate().overridden(values)


@pytest.mark.parametrize("kind", PARTICLE_KINDS)
def test_particles_fill_any_view_evenly_after_a_gale(kind):
    particles = falling(kind, (1200, 500))
    for _ in range(300):
        particles.advance(0.1, wind=800)
    seen = particles.in_view((-70_000, 123_456))
    x, y = seen.x + 70_000, seen.y - 123_456
    counts = np.histogram2d(x, y, 2, [(-MARGIN, 1200 + MARGIN), (-MARGIN, 500 + MARGIN)])[0]
    assert counts.sum() == len(particles)
    assert counts.min() > 0.7 * counts.mean()


def test_particles_do_not_slide_with_the_camera():
    particles = falling("snow")
    here, there = particles.in_view((0, 0)), particles.in_view((50, 30))
    in_both = (here.x > 50) & (here.y > 30)
    assert in_both.sum() > 100
    assert np.allclose(here.x[in_both], there.x[in_both])
    assert np.allclose(here.y[in_both], there.y[in_both])


@pytest.mark.parametrize("wind", [-200, 200])
def test_wind_blows_what_flies_and_not_what_has_landed(wind):
    particles = falling("rain")
    before = particles.in_view((0, 0))
    particles.advance(TICK, wind)
    after = particles.in_view((0, 0))
    assert np.sign(np.median((after.x - before.x)[~after.landed])) == np.sign(wind)
    splashing = before.landed & after.landed
    assert splashing.any() and same(after.x[splashing], before.x[splashing])


def test_the_count_follows_the_intensity_up_to_a_limit():
    assert len(falling("snow", intensity=3)) == pytest.approx(3 * len(falling("snow")), abs=3)
    assert len(falling("storm", (7680, 4320), 10)) == MOST_PARTICLES


@pytest.mark.parametrize("intensity", [0.2, 5])
def test_one_weather_fades_into_the_next(intensity):
    sky = WeatherState()
    sky.cut_to(climate(weather="snow"))
    rain = climate(weather="rain", intensity=intensity)
    for _ in range(round(FADE_SECONDS * 30)):
        sky.advance(rain, TICK)
    assert sky.strengths == pytest.approx({"snow": 0.5, "rain": intensity / 2})
    for _ in range(round(FADE_SECONDS * 31)):
        sky.advance(rain, TICK)
    assert sky.strengths == {"rain": intensity}


@pytest.mark.parametrize("weather", WEATHERS)
def test_only_a_storm_thunders_and_after_its_lightning(weather):
    sky, now = WeatherState(), climate(weather=weather)
    sky.cut_to(now)
    log = [(sky.advance(now, 0.05), sky.lightning) for _ in range(1200)]
    claps = [index for index, (cues, _) in enumerate(log) if cues == ["thunder"]]
    assert (4 <= len(claps) <= 12) if weather == "storm" else not claps
    assert all(max(flash for _, flash in log[clap - 25 : clap]) > 0.5 for clap in claps)


@pytest.mark.parametrize("weather", WEATHERS[1:])
def test_each_weather_moves_in_every_corner_of_a_grown_window(ctx, weather):
    screen = Screen(ctx, play(field(5, 5, spawn=(2, 2)), weather=weather), (100, 100), 1)
    screen.picture()
    screen.stage.resize(600, 400)
    before = screen.picture()
    screen.run(20)
    moved = (screen.picture() != before).any(axis=2)
    assert moved.reshape(2, 200, 2, 300).any(axis=(1, 3)).all()


@pytest.mark.parametrize("zoom", [1, 2, 3])
def test_snow_shows_on_white_by_a_blue_shade(ctx, zoom):
    game = play("@", weather="snow", fields={"backgroundcolor": "#ffffff"})
    beside_the_map = Screen(ctx, game, (600, 400), zoom).picture()[:, :200]
    darkest = beside_the_map.min(axis=(0, 1))
    assert np.median(beside_the_map) == 255
    assert darkest[0] < 200 and darkest[2] > darkest[0] + 20


def test_a_zone_brings_its_own_weather(ctx):
    game = play("@z", z=thing("zone", weather="leaves"), weather="snow")
    screen = Screen(ctx, game)
    screen.run(30, move=(1, 0))
    assert set(screen.stage.sky.strengths) == {"snow", "leaves"}
    screen.run(150)
    assert set(screen.stage.sky.strengths) == {"leaves"}


def test_flashes_can_be_turned_off_and_the_thunder_stays(ctx):
    screen = Screen(ctx, play("@..", weather="storm"))
    calm = screen.picture().mean()
    while screen.stage.sky.lightning < 0.8:
        screen.run()
    assert screen.picture().mean() > calm + 40
    screen.stage.flashes = False
    assert screen.picture().mean() == pytest.approx(calm, abs=3)
    screen.run(80)
    assert screen.stage.cues == ["thunder"]
