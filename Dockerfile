FROM python:3.11-slim AS build
RUN python -m venv /opt/tableside
COPY requirements/site.txt /source/requirements/site.txt
RUN /opt/tableside/bin/pip install --no-cache-dir --requirement /source/requirements/site.txt
COPY . /source
RUN /opt/tableside/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home tableside && install -d -m 700 -o tableside /data
COPY --from=build /opt/tableside /opt/tableside
ENV PATH=/opt/tableside/bin:$PATH TABLESIDE_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["tableside"]
CMD ["serve", "--password-file", "/data/admin-password"]
