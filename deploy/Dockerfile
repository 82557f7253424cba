# From the top of the repository: docker build -f deploy/Dockerfile -t racing-demon .
FROM python:3.11-slim AS build
# Only this stage has the C compiler, which turns the path of a play into machine code.
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
# Empty, it leaves out the solver and its 250 MB.
ARG EXTRAS="[solver]"
COPY . /source
RUN python -m venv /opt/racing-demon \
    && HATCH_BUILD_HOOKS_ENABLE=1 /opt/racing-demon/bin/pip install \
        --no-cache-dir --prefer-binary "/source${EXTRAS}"

FROM python:3.11-slim
RUN useradd --uid 10001 --no-log-init --no-create-home --shell /usr/sbin/nologin demon \
    && install -d -o demon -g demon -m 700 /data
COPY --from=build /opt/racing-demon /opt/racing-demon
ENV PATH="/opt/racing-demon/bin:${PATH}" \
    DEMON_HOST=0.0.0.0 \
    DEMON_PORT=8652 \
    DEMON_DATA=/data \
    NUMBA_CACHE_DIR=/tmp/numba
USER 10001:10001
VOLUME /data
EXPOSE 8652
HEALTHCHECK --interval=5s --timeout=4s --start-period=30s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['DEMON_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["racing-demon"]
CMD ["serve"]
