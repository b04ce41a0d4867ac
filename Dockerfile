FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
# The build fetches a packaged Node.js for the client, which stays behind in this stage.
RUN python -m venv /opt/jare && /opt/jare/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --home-dir /data --create-home --shell /usr/sbin/nologin jare
COPY --from=build /opt/jare /opt/jare
# The search compiles for the machine that it runs on, and keeps the result in the volume.
ENV PATH=/opt/jare/bin:$PATH \
    JARE_HOST=0.0.0.0 \
    JARE_PORT=8000 \
    JARE_DATA_DIR=/data \
    JARE_LOG_FORMAT=json \
    NUMBA_CACHE_DIR=/data/compiled
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=4s --start-period=60s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['JARE_PORT'])); c.request('GET', '/readyz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["jare"]
CMD ["serve"]
